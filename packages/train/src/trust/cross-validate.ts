import { range } from '@pnode/engine';
import type { MeasuredError, Model, RunReport } from '@pnode/model';
import { checkSources, RunError, type RunSource } from '../run.js';
import { parameterScalings } from '../surrogate/scaling.js';
import { compare } from './assess.js';
import { baselineErrors, knownTo, type BaselineErrors } from './baselines.js';
import { isOutside, nearestTo, pointOf } from './coordinates.js';
import { verdictOf } from './findings.js';
import { measureRun } from './measure.js';

/** How a model that never saw a run does on it. */
export interface OutOfFold extends Omit<MeasuredError, 'split'>, RunReport {
  /** From 0. */
  readonly fold: number;
  readonly baselines: BaselineErrors;
  /** Whether its parameters are beyond the range of its fold's training runs. */
  readonly outside: boolean;
}

export interface CrossValidation {
  readonly folds: number;
  /** In the order given, less any `test` runs. */
  readonly runs: readonly OutOfFold[];
  /** Root-mean-square errors over those. */
  readonly surrogate: number;
  readonly baselines: Readonly<Record<string, number>>;
  readonly findings: readonly string[];
}

/**
 * The fold of each run. A walk from neighbour to neighbour deals them out, so that each fold is spread over the
 * parameters. Runs with the same parameters share a fold, unless there are too few different ones for that.
 */
function deal(runs: readonly RunSource[], folds: number): number[] {
  const parameters = parameterScalings(runs, 1);
  const points = runs.map(({ mu }) => pointOf(parameters, mu));
  const canGroup = new Set(points.map(String)).size >= folds;
  const [dealt, left] = [points.map(() => 0), range(runs.length)];
  for (let [here, turn] = [points[0].map(() => 0) as readonly number[], -1]; left.length > 0;) {
    const remaining = left.map((i) => points[i]);
    const [next] = left.splice(nearestTo(remaining, here, 1)[0], 1);
    if (turn < 0 || !canGroup || String(points[next]) !== String(here)) turn++;
    [dealt[next], here] = [turn % folds, points[next]];
  }
  return dealt;
}

function findingsOf(runs: readonly OutOfFold[]): string[] {
  const verdictOn = (some: readonly OutOfFold[], where: string): string => {
    const { surrogate, baselines } = compare(some);
    return verdictOf(surrogate, baselines, where);
  };
  const inside = runs.filter(({ outside }) => !outside);
  const isMixed = inside.length > 0 && inside.length < runs.length;
  return [
    verdictOn(runs, 'the runs left out'),
    ...(isMixed ? [verdictOn(inside, `the ${inside.length} of them that needed no extrapolation`)] : []),
  ];
}

/**
 * Cross-validation by whole run. For each of `folds` parts, `fitOne` gets all the other runs, without their splits, and
 * its model is measured on the part that it never saw, beside baselines that are built from the same other runs. Runs
 * marked `test` take no part. Each model is disposed of once it is measured.
 */
export async function crossValidate(
  given: readonly RunSource[],
  folds: number,
  fitOne: (runs: RunSource[], fold: number) => Promise<Model>,
): Promise<CrossValidation> {
  const runs = checkSources(given)
    .filter(({ split }) => split !== 'test')
    .map((run) => ({ ...run, split: undefined }));
  if (runs.length < 2) {
    throw new RunError(`Cross-validation needs two runs that are not marked "test", and has ${runs.length}. Add some.`);
  }
  if (!Number.isInteger(folds) || folds < 2 || folds > runs.length) {
    throw new RangeError(`There cannot be ${folds} folds of ${runs.length} runs. Choose from 2 to ${runs.length}.`);
  }
  const dealt = deal(runs, folds);
  const results: OutOfFold[] = [];
  for (const fold of range(folds)) {
    const [seen, unseen] = [
      runs.filter((_, i) => dealt[i] !== fold),
      range(runs.length).filter((i) => dealt[i] === fold),
    ];
    const model = await fitOne(seen, fold);
    try {
      const heldOut = unseen.map((i) => ({ ...runs[i], split: 'test' as const }));
      const rivals = await baselineErrors(seen, heldOut, knownTo(model.parts));
      for (const [k, run] of heldOut.entries()) {
        const { error, report } = await measureRun(model, run);
        const outside = isOutside(model.info.parameters, run.mu);
        results[unseen[k]] = { ...report, mu: run.mu, fold, error, baselines: rivals[k], outside };
      }
    } finally {
      model.dispose();
    }
  }
  return { folds, runs: results, ...compare(results), findings: findingsOf(results) };
}
