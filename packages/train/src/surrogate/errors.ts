import { range, sizeOf } from '@pnode/engine';
import { DIVERGED, type Model, type PredictOptions } from '@pnode/model';
import { readerOf, snapshotOf, type RunSource } from '../run.js';
import { dot, rowViews, squaredDistance } from '../vectors.js';

/** `‖gap‖ / ‖truth‖` from the two squared norms. If all `count` values of the truth are 0, the gap's root mean square. */
export const relativeNorm = (gap: number, norm: number, count: number): number =>
  Math.min(DIVERGED, Math.sqrt(gap / (norm || count)));

/** The root mean square of some errors. If one diverged, so did they. */
export const overall = (errors: readonly number[]): number =>
  relativeNorm(dot(errors, errors), errors.length, errors.length);

/** The result of work that predicts, or undefined if the model diverges or refuses the request as out of its reach. */
export const unlessDiverged = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((cause: unknown) => (cause instanceof RangeError ? undefined : Promise.reject(cause)));

/** A run's snapshot number `n` beside what the model makes of it. `truth` lasts until the next pair. */
export interface Pair {
  readonly n: number;
  readonly truth: ArrayLike<number>;
  readonly u: Float64Array;
  readonly band?: Float64Array;
  readonly z?: Float64Array;
}

/** About how many values are predicted at once. */
const MOST_PREDICTED = 2 ** 21;

/**
 * Predicts the `chosen` snapshots of a run from its own initial state, a bounded number at a time, and shows each to
 * `visit`. Resolves to false if the model diverges.
 */
export async function replay(
  model: Model,
  run: RunSource,
  chosen: readonly number[],
  extras: Pick<PredictOptions, 'band' | 'latent'>,
  visit: (pair: Pair) => void,
): Promise<boolean> {
  const [size, initial, read] = [sizeOf(model.info.shape), snapshotOf(run, 0), readerOf(run)];
  // The model pads a request to a power of two.
  const length = 2 ** Math.max(2, Math.floor(Math.log2(MOST_PREDICTED / size)));
  for (let from = 0; from < chosen.length; from += length) {
    const chunk = chosen.slice(from, from + length);
    const times = chunk.map((n) => run.t[n] - run.t[0] + model.info.time.offset);
    const prediction = await unlessDiverged(model.predict(run.mu, { ...extras, times, initial }));
    if (!prediction) return false;
    const [u, band, z] = [prediction.u, prediction.band, prediction.z].map(
      (values) => values && rowViews(values, values.length / chunk.length),
    );
    chunk.forEach((n, i) => visit({ n, truth: read(n), u: u![i], band: band?.[i], z: z?.[i] }));
  }
  return true;
}

/**
 * The relative error of a model on a run, from the run's own initial state, over at most `count` evenly spread times.
 * If the model diverges, that is the largest number there is.
 */
export async function errorOn(model: Model, run: RunSource, count = run.t.length): Promise<number> {
  const every = Math.ceil(run.t.length / count);
  const chosen = range(Math.ceil(run.t.length / every)).map((i) => i * every);
  let [gap, norm] = [0, 0];
  const isFinite = await replay(model, run, chosen, {}, ({ truth, u }) => {
    gap += squaredDistance(u, truth);
    norm += dot(truth, truth);
  });
  return isFinite ? relativeNorm(gap, norm, chosen.length * sizeOf(model.info.shape)) : DIVERGED;
}
