import { range, sizeOf, type Shape } from '@pnode/engine';
import type { FieldInfo, FieldModel, Geometry, Model, Prediction } from '@pnode/model';
import { nearestIndex } from '../controls/time.js';
import { messageOf } from '../shell.js';
import type { Named, Parameter, Values } from '../types.js';

/** Snapshots end to end, with their band and latent states where there are any. */
export type Snapshots = Pick<Prediction, 't' | 'u' | 'band' | 'z' | 'outside'>;

/** What the viewer of runs needs of either kind of model. */
export interface Subject {
  readonly parameters: readonly Parameter[];
  readonly channels: readonly Named[];
  readonly shape: Shape;
  readonly geometry?: Geometry;
  readonly timeUnit?: string;
  /** The times that the slider offers. */
  readonly times: Float64Array;
  /** The share of values that the band is meant to cover, if there is a band. */
  readonly level?: number;
  /** At some of `times`. */
  predict(mu: Values, t: Float64Array, wantsBand: boolean): Promise<Snapshots>;
  /** The whole run, as `pnode predict` would give it. */
  whole(mu: Values): Promise<Prediction>;
}

const evenTimes = (first: number, span: number, steps: number): Float64Array =>
  Float64Array.from(range(steps + 1), (n) => Number((first + (n * span) / steps).toPrecision(13)));

function surrogateSubject(model: Model, initial?: ArrayLike<number>): Subject {
  const { parameters, channels, shape, geometry, time, band } = model.info;
  const { times } = model.parts;
  return {
    parameters,
    channels,
    shape,
    geometry,
    timeUnit: time.unit,
    // The training times serve unless they are too few to play smoothly, or more than a slider can tell apart.
    times: times.length > 100 && times.length < 2000 ? times : evenTimes(time.offset, time.scale, 200),
    level: band?.level,
    predict: (mu, t, wantsBand) => model.predict(mu, { times: t, initial, band: wantsBand, latent: true }),
    whole: (mu) => model.predict(mu, { initial, band: true }),
  };
}

/** A field's times: those of its first training run, or the start of it if that is long. */
export function fieldTimes({ time }: FieldInfo, most: number): Float64Array {
  const span = Math.min(time.duration, 2000 * time.step);
  return evenTimes(time.first, span, Math.min(most, Math.max(200, Math.round(span / time.step))));
}

/** The run at `times`, or if that diverges, a good part of it from before, with a sentence that says so. */
async function longestRun(
  model: FieldModel,
  mu: Values,
  times: Float64Array,
  initial?: ArrayLike<number>,
): Promise<Prediction> {
  try {
    return await model.predict(mu, { times, initial });
  } catch (error) {
    if (times.length === 1) throw error;
    const run = await longestRun(model, mu, times.subarray(0, Math.floor(0.75 * times.length)), initial);
    return { ...run, outside: [messageOf(error)] };
  }
}

/** A field has to be followed from its start, so the run of the latest parameters is kept whole. */
function fieldSubject(model: FieldModel, initial?: ArrayLike<number>): Subject {
  const { parameters, channels, shape, window } = model.info;
  const size = sizeOf(shape);
  const times = fieldTimes(model.info, Math.max(20, Math.min(1000, Math.floor(2 ** 16 / size))));
  let kept: { mu: Values; run: Promise<Prediction> } | undefined;
  const whole = (mu: Values): Promise<Prediction> =>
    (kept = kept?.mu === mu ? kept : { mu, run: longestRun(model, mu, times, initial) }).run;
  return {
    parameters,
    channels,
    shape,
    times,
    whole,
    async predict(mu, t) {
      const run = await whole(mu);
      const rows = Array.from(t, (time) => nearestIndex(times, time));
      const snapshots = rows.map((n) =>
        n < run.t.length ? run.u.subarray(n * size, (n + 1) * size) : new Float64Array(size).fill(NaN),
      );
      const z = model.isLatent && window === 1 ? joined(snapshots.map(model.encode)) : undefined;
      return { t, u: joined(snapshots), z, outside: run.outside };
    },
  };
}

export function joined(parts: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export const subjectOf = (model: Model | FieldModel, initial?: ArrayLike<number>): Subject =>
  model.kind === 'field' ? fieldSubject(model, initial) : surrogateSubject(model, initial);
