import { range, sizeOf, type Shape } from '@pnode/engine';
import type { Ranged, Scaling } from '@pnode/model';
import { checkRuns, RunError, type Run } from '../run.js';
import { varies } from '../varies.js';
import { countOf, cutAtGaps, stepOf, type Series } from './series.js';

/** A quantity of the data, which a field sees as `(value − offset) / scale`. */
export type Quantity = Ranged & Scaling;

/** Runs, checked and scaled for learning. */
export interface Data {
  readonly runs: readonly Run[];
  readonly series: readonly Series[];
  /** Of one snapshot. */
  readonly shape: Shape;
  readonly channels: readonly Quantity[];
  /** All of them. The series hold only those that vary. */
  readonly parameters: readonly Quantity[];
  readonly step: number;
  /** How many gaps the runs were cut at. */
  readonly gaps: number;
}

const FEWEST_SAMPLES = 12;
/** A longer wait than this many usual steps is a gap. */
const GAP = 4.5;
/** Past this many deviations from zero, a quantity is centred. Nearer, its own zero keeps equations short. */
const FAR = 5;

/** Measures every `stride`-th value of some arrays, from `first` on. */
export function quantityOf(name: string, arrays: readonly ArrayLike<number>[], first = 0, stride = 1): Quantity {
  const origin = arrays[0][first];
  let [low, high, count, sum, squares] = [origin, origin, 0, 0, 0];
  for (const values of arrays) {
    for (let i = first; i < values.length; i += stride, count++) {
      low = Math.min(low, values[i]);
      high = Math.max(high, values[i]);
      sum += values[i] - origin;
      squares += (values[i] - origin) ** 2;
    }
  }
  const [mean, deviation] = [origin + sum / count, Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2))];
  const digits = Math.min(17, Math.ceil(Math.log10(Math.abs(mean) / deviation)) + 1);
  const offset = Math.abs(mean) > FAR * deviation ? Number(mean.toPrecision(digits)) : 0;
  return { name, range: [low, high], offset, scale: deviation || 1 };
}

/** Leaves out the runs marked `test`, and cuts the others at their gaps. */
export function prepareData(given: readonly Run[]): Data {
  const runs = checkRuns(
    given.filter(({ split }) => split !== 'test'),
    { sameTimes: false },
  );
  const shape = runs[0].shape.slice(1);
  const count = shape[shape.length - 1];
  const names = runs[0].channels ?? range(count).map((i) => (count === 1 ? 'x' : `x${i + 1}`));
  const odd = runs[0].channels && runs.find((run) => run.channels?.some((name, i) => name !== names[i]));
  if (odd) {
    throw new RunError(
      `${odd.name}: its columns are (${odd.channels!.join(', ')}), but those of ${runs[0].name} are (${names.join(', ')}). ` +
        'Give every run the same ones, in the same order.',
    );
  }
  const channels = range(count).map((i) =>
    quantityOf(
      names[i],
      runs.map(({ u }) => u),
      i,
      count,
    ),
  );
  const parameters = Object.keys(runs[0].mu).map((name) => quantityOf(name, [runs.map(({ mu }) => mu[name])]));
  if (!channels.some(varies))
    throw new RunError('Every value is constant, so there are no dynamics to learn. Check which columns were read.');

  const series = runs.flatMap((run) => {
    const mu = parameters
      .filter(varies)
      .map(({ name, offset, scale }, i) => [`p${i}`, (run.mu[name] - offset) / scale]);
    const u = new Float64Array(run.u).map(
      (value, i) => (value - channels[i % count].offset) / channels[i % count].scale,
    );
    const t = Float64Array.from(run.t, (time) => time - run.t[0]);
    const usual = stepOf([run]);
    return cutAtGaps(
      { mu: Object.fromEntries(mu), t, u, shape: [t.length, sizeOf(shape)] },
      (wait) => wait > GAP * usual,
    );
  });
  if (countOf(series) < FEWEST_SAMPLES) {
    throw new RunError(
      `There are ${countOf(series)} samples; at least ${FEWEST_SAMPLES} are needed. Record for longer.`,
    );
  }
  return { runs, series, shape, channels, parameters, step: stepOf(runs), gaps: series.length - runs.length };
}
