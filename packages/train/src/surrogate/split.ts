import { RunError, type NamedRun } from '../run.js';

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
  const boxes = Object.keys(runs[0].mu).map((name) => {
    const values = runs.map(({ mu }) => mu[name]).sort((a, b) => a - b);
    return { name, low: values[0], high: values[values.length - 1] };
  });
  const offCentre = ({ mu }: NamedRun): number =>
    boxes.reduce(
      (sum, { name, low, high }) => sum + (low === high ? 0 : ((mu[name] - low) / (high - low) - 0.5) ** 2),
      0,
    );
  const inner = runs.toSorted((a, b) => offCentre(a) - offCentre(b)).slice(0, Math.ceil(runs.length / 2));
  const count = Math.max(1, Math.round(HELD_OUT_SHARE * runs.length));
  return Array.from({ length: count }, (_, i) => inner[Math.floor((i * inner.length) / count)]);
}
