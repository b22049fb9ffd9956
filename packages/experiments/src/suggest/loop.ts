import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { checkOptions, range, sameShape, showShape } from '@pnode/engine';
import { planRun, type Problem, type Values } from '@pnode/fom';
import { DataError, type ParameterRow } from '@pnode/io';
import { readRun, writeBytes } from '@pnode/io/node';
import type { Model } from '@pnode/model';
import { errorOn, spreadRuns, suggestRuns, type Assessment, type LearnProgress } from '@pnode/train';
import { FOLDER_CHOICE_KEYS, type FolderChoices } from '../fit/folder.js';
import { fitFolder } from '../fit.js';
import { checkOutput } from '../output.js';
import { loadProblem } from '../problem.js';
import { digestOfProblem } from '../sweep/digest.js';
import { runJobs } from '../sweep/threads.js';
import { extended, fileFor, lastRound, rowsIn, savedError, saveError, tableIn } from './folder.js';
import { openSurrogate } from './open.js';
import { rangesOf, type Ranges } from './spans.js';

export interface LoopOptions extends FolderChoices {
  /** The folder of runs. It may be empty or absent. */
  readonly runs: string;
  /** Where each round's model is saved. */
  readonly out: string;
  /** How many rounds the folder is to have had in all, those of earlier calls included. Default 3. */
  readonly rounds?: number;
  /** Runs in each round. Default 4. */
  readonly count?: number;
  /** Runs of the first design, if the folder has none. Default: four for each parameter that varies, and one. */
  readonly first?: number;
  /** Stops after a round whose `error` is no more than this. */
  readonly tolerance?: number;
  /** Default: the problem's own. */
  readonly ranges?: Ranges;
  /** Parameters and settings for every new run. */
  readonly set?: Values;
  readonly onProgress?: (progress: LearnProgress) => void;
}

export interface LoopResult extends Assessment {
  /** The last model: `out`, unless the one there was better, and has been kept. */
  readonly file: string;
  /** `error` is the largest on the round's new runs of the model that suggested them, and so had not seen them. */
  readonly rounds: readonly { readonly round: number; readonly error?: number }[];
  /** Whether the last round met the tolerance. */
  readonly converged: boolean;
  /** A message for each simulation that failed, and was left out. */
  readonly failures: readonly string[];
}

const KEYS = ['runs', 'out', 'rounds', 'count', 'first', 'tolerance', 'ranges', 'set', 'onProgress'] as const;

/** Whether a model was fitted to exactly these rows. */
function isFitOf({ info }: Model, rows: readonly ParameterRow[]): boolean {
  return (
    info.errors.length === rows.length &&
    rows.every(({ file = '', mu, split }, i) => {
      const own = info.errors[i];
      const isSameFile = basename(own.run).toLowerCase().startsWith(basename(file).toLowerCase());
      return isSameFile && isDeepStrictEqual({ ...own.mu }, { ...mu }) && (split ?? own.split) === own.split;
    })
  );
}

interface Simulator {
  readonly source: string;
  readonly problem: Problem;
  readonly folder: string;
  readonly table: string;
  /** Those that are not columns of the table. */
  readonly set: Values;
  readonly threads: number;
}

/** Simulates a round's runs into the folder, and lists none of them. It throws only if they all fail. */
async function simulateRound(
  { source, problem, folder, table, set, threads }: Simulator,
  round: number,
  points: readonly Values[],
  onRun: (done: number, total: number) => void,
): Promise<{ rows: ParameterRow[]; failed: { mu: Values; message: string }[] }> {
  const rows = points.map((mu) => ({ file: fileFor(round, { ...set, ...mu }), mu }));
  // What would keep the runs from being made or listed is found before any time goes into them.
  for (const mu of points) planRun(problem, { ...set, ...mu });
  await extended(table, rows);
  const digest = await digestOfProblem(source);
  const jobs = rows.map(({ file, mu }) => ({ folder, file, values: { ...set, ...mu }, digest, force: false }));
  const outcomes = await runJobs({ source, problem }, jobs, threads, onRun);
  const occupied = rows.find((_, i) => outcomes[i]?.status === 'occupied');
  if (occupied) throw new DataError(join(folder, occupied.file), 'holds a different run. Move it away.');
  const failed = outcomes.flatMap((outcome, i) => {
    const { mu } = rows[i];
    const place = Object.entries(mu).map(([name, value]) => `${name} = ${value}`);
    return outcome.status === 'failed' ? [{ mu, message: `At ${place.join(', ')}: ${outcome.message}` }] : [];
  });
  if (failed.length === rows.length) {
    throw new Error(`Every run of round ${round} failed; a narrower --range may help. ${failed[0].message}`);
  }
  return { rows: rows.filter((_, i) => outcomes[i].status !== 'failed'), failed };
}

/** The largest error of a model on runs that it has not seen. */
async function worstError(model: Model, folder: string, rows: readonly ParameterRow[]): Promise<number> {
  let worst = 0;
  for (const { file, mu } of rows) {
    const run = { ...(await readRun(join(folder, file!))), mu };
    if (!sameShape(run.shape.slice(1), model.info.shape)) {
      const shapes = `${showShape(run.shape.slice(1))}, but the folder's runs have ${showShape(model.info.shape)}`;
      throw new DataError(run.name, `its snapshots have the shape ${shapes}. Give the --set that made those.`);
    }
    worst = Math.max(worst, await errorOn(model, run));
  }
  return worst;
}

/**
 * Improves a surrogate of a problem, as `loadProblem` finds it, by rounds: suggest runs, simulate them, add them to the
 * folder's table and fit again. An empty folder first gets a space-filling design. All that the loop knows is in the
 * folder and the model, so after an interruption the same call goes on, and after the last round it does nothing.
 */
export async function suggestAndFit(source: string, options: LoopOptions): Promise<LoopResult> {
  checkOptions('suggestAndFit', options, [...FOLDER_CHOICE_KEYS, ...KEYS]);
  const {
    runs: folder,
    out,
    rounds = 3,
    count = 4,
    first,
    tolerance = -1,
    ranges: given = {},
    set = {},
    onProgress,
    ...choices
  } = options;
  if (!Number.isInteger(rounds) || rounds < 0) {
    throw new RangeError(`suggestAndFit: rounds is ${rounds}; expected a whole number from 0.`);
  }
  const [problem, table] = [await loadProblem(source), await tableIn(folder)];
  await checkOutput(table);
  await checkOutput(out, [table, source]);
  const existing = await rowsIn(table);
  const ranges = rangesOf(problem, { table, rows: existing }, given, set);
  const others = Object.fromEntries(Object.entries(set).filter(([name]) => !Object.hasOwn(ranges, name)));
  const simulator = { source, problem, folder, table, set: others, threads: choices.threads ?? availableParallelism() };
  const failures: { mu: Values; message: string }[] = [];

  async function addRound(round: number, points: readonly Values[], model?: Model): Promise<void> {
    const { rows, failed } = await simulateRound(simulator, round, points, (step, steps) =>
      onProgress?.({ stage: `round ${round}, simulating`, step, steps }),
    );
    failures.push(...failed);
    if (model) await saveError(folder, round, await worstError(model, folder, rows));
    await writeBytes(table, await extended(table, rows));
  }
  async function fitted(round: number): Promise<{ file: string; model: Model }> {
    const saved = existsSync(out) ? await openSurrogate(out).catch(() => undefined) : undefined;
    if (saved && isFitOf(saved, await rowsIn(table))) return { file: out, model: saved };
    const { file } = await fitFolder(folder, {
      ...choices,
      out,
      onProgress: ({ stage, step, steps }) => onProgress?.({ stage: `round ${round}, ${stage}`, step, steps }),
    });
    return { file, model: await openSurrogate(file) };
  }

  // A first design fills a range of a decade or more evenly in the logarithm, and `fit` then takes that axis too.
  const spans = Object.entries(ranges).map(([name, ends]) => ({
    name,
    range: ends,
    log: ends[0] > 0 && ends[1] >= 10 * ends[0],
  }));
  const varying = spans.filter(({ range: [low, high] }) => low < high).length;
  // Bad ranges and counts are refused before the first fit.
  spreadRuns(spans, count);
  if (existing.length === 0) await addRound(0, spreadRuns(spans, first ?? 4 * varying + 1, { seed: choices.seed }));

  for (let round = lastRound(existing); ; round++) {
    const { file, model } = await fitted(round);
    const converged = ((await savedError(folder, round)) ?? Infinity) <= tolerance;
    if (converged || round >= rounds) {
      const { parameters, channels, errors, report } = model.info;
      const history = range(round).map(async (i) => ({ round: i + 1, error: await savedError(folder, i + 1) }));
      const messages = failures.map(({ message }) => message);
      return {
        file,
        parameters,
        channels,
        errors,
        report,
        rounds: await Promise.all(history),
        converged,
        failures: messages,
      };
    }
    const avoid = failures.map(({ mu }) => mu);
    await addRound(round + 1, (await suggestRuns(model, count, { ranges, avoid, seed: choices.seed })).runs, model);
    model.dispose();
  }
}
