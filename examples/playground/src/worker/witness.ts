import { range } from '@pnode/engine';
import { relativeError, type FieldModel, type Model } from '@pnode/model';
import type { Attempt, Witness } from '../protocol.js';
import type { Data } from './data.js';

/** How many times to show of a few states, and of a field in space. */
const [SAMPLES, SNAPSHOTS] = [600, 5];

/** The run that says most about a model: one that it is not trained on, if the data mark any. */
export function chooseRun({ kind, runs }: Data): Data['runs'][number] {
  const heldOut = runs.find(({ split }) => split === 'test') ?? runs.find(({ split }) => split === 'val');
  return heldOut ?? runs[kind === 'field' ? 0 : runs.length >> 1];
}

/** A run at a few evenly spread times, from its first on. */
export function witnessOf(run: Data['runs'][number], kind: Data['kind']): Witness {
  const [times, ...snapshot] = run.shape;
  // No field follows a chaotic series for long.
  const span = kind === 'field' ? Math.min(times, SAMPLES) : times;
  const count = Math.min(span, snapshot.length === 1 ? SAMPLES : SNAPSHOTS);
  const kept = range(count).map((i) => Math.round((i * (span - 1)) / (count - 1 || 1)));
  const size = run.u.length / times;
  const u = new Float64Array(count * size);
  kept.forEach((n, i) => u.set(run.u.subarray(n * size, (n + 1) * size), i * size));
  return { ...run, t: Float64Array.from(kept, (n) => run.t[n]), u, shape: [count, ...snapshot] };
}

/** Gives nothing if the prediction diverges, as that of a model in the making may. */
export async function attempt(model: Model | FieldModel, { mu, t, u, split }: Witness): Promise<Attempt | undefined> {
  // A field knows where its first training run begins better than one noisy sample can tell it.
  const initial = model.kind === 'field' && split !== 'test' ? undefined : u.subarray(0, u.length / t.length);
  try {
    const prediction = await model.predict(mu, { times: t, initial });
    return { u: prediction.u, error: relativeError(prediction.u, u) };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
