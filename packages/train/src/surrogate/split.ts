import { scaleParameters } from '@pnode/model';
import { RunError, type RunSource } from '../run.js';
import { parameterScalings } from './scaling.js';

type NamedRun = RunSource & { readonly name: string };

export type SplitRun = NamedRun & Required<Pick<NamedRun, 'split'>>;

const HELD_OUT_SHARE = 0.15;
/** With fewer, a run is worth more as training data. */
const FEWEST_TO_HOLD_OUT = 4;

/**
 * Gives every run a split. If none is marked `train` or `val`, whole runs are held out for validation from the inside
 * of the parameter range, so that the training runs still span it. Otherwise the unmarked ones train.
 */
export function splitRuns(runs: readonly NamedRun[]): SplitRun[] {
  const free = runs.filter((run) => run.split === undefined);
  const isMarked = runs.some((run) => run.split === 'train' || run.split === 'val');
  const heldOut = isMarked || free.length < FEWEST_TO_HOLD_OUT ? [] : innerRuns(free);
  const split = runs.map((run) => ({ ...run, split: run.split ?? (heldOut.includes(run) ? 'val' : 'train') }));
  if (!split.some((run) => run.split === 'train'))
    throw new RunError('No run is for training. Mark some with the split "train".');
  return split;
}

function innerRuns(runs: readonly NamedRun[]): NamedRun[] {
  const parameters = parameterScalings(runs, 1);
  const places = new Map(runs.map((run) => [run, scaleParameters(parameters, run.mu)]));
  const offCentre = (run: NamedRun): number => Math.hypot(...places.get(run)!);
  const inner = runs.toSorted((a, b) => offCentre(a) - offCentre(b)).slice(0, Math.ceil(runs.length / 2));
  const count = Math.max(1, Math.round(HELD_OUT_SHARE * runs.length));
  return Array.from({ length: count }, (_, i) => inner[Math.floor((i * inner.length) / count)]);
}
