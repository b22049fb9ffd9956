import { relativeError, type Model } from '@pnode/model';
import { snapshotOf, type Run } from '../run.js';

/**
 * The relative error of a model on a run, from the run's own initial state, over at most `count` evenly spread times.
 * If the model diverges, that is the largest number there is.
 */
export async function errorOn(model: Model, run: Run, count = run.t.length): Promise<number> {
  const every = Math.ceil(run.t.length / count);
  const chosen = Array.from({ length: Math.ceil(run.t.length / every) }, (_, i) => i * every);
  const times = chosen.map((n) => run.t[n] - run.t[0] + model.info.time.offset);
  try {
    const { u } = await model.predict(run.mu, { times, initial: snapshotOf(run, 0) });
    if (every === 1) return relativeError(u, run.u);
    const truth = new Float64Array(u.length);
    chosen.forEach((n, i) => truth.set(snapshotOf(run, n), (i * u.length) / chosen.length));
    return relativeError(u, truth);
  } catch (cause) {
    if (cause instanceof RangeError) return Number.MAX_VALUE;
    throw cause;
  }
}
