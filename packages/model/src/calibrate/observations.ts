import { range, sameShape, showShape, sizeOf, type Shape } from '@pnode/engine';
import type { Quantity } from '../quantities/quantity.js';
import { singleEntry } from '../quantities/stencil.js';
import { spreadOver } from '../spread-over.js';
import type { SurrogateInfo } from '../surrogate.js';

/** One measured value. Those of one quantity should share the very same `quantity`, which is then computed once. */
export interface Observation {
  readonly quantity: Quantity;
  readonly t: number;
  /** NaN if it is missing. */
  readonly value: number;
  /** The standard deviation of its noise. Give it for all observations or for none. */
  readonly sigma?: number;
}

/** A whole run, on the model's own grid or mesh. A NaN is a missing value. */
export interface ObservedRun {
  readonly t: ArrayLike<number>;
  readonly u: ArrayLike<number>;
  readonly shape: Shape;
}

const MOST_TIMES = 32;
const MOST_PLACES = 1024;

/** An even sample of a run's values, in all its channels. */
export function sampleRun(info: SurrogateInfo, { t, u, shape }: ObservedRun): Observation[] {
  if (!sameShape(shape, [t.length, ...info.shape]) || u.length !== sizeOf(shape))
    throw new RangeError(
      `The run has the shape ${showShape(shape)}, but the model's snapshots have ${showShape(info.shape)}. Give a run on the model's grid.`,
    );
  const [size, channels] = [sizeOf(info.shape), info.channels.length];
  const indices = spreadOver(size / channels, Math.ceil(MOST_PLACES / channels)).flatMap((place) =>
    range(channels).map((c) => place * channels + c),
  );
  const quantities = indices.map((index) => ({ name: `value ${index}`, ...singleEntry(index) }));
  return spreadOver(t.length, MOST_TIMES).flatMap((n) =>
    quantities.map((quantity, k) => ({ quantity, t: t[n], value: u[n * size + indices[k]] })),
  );
}

/** Observations, laid out against readings of [times, quantities]. */
export interface Targets {
  readonly quantities: readonly Quantity[];
  readonly times: Float64Array;
  /** For each observation, its position in the readings, its value, and the size of a residual of 1. */
  readonly rows: readonly { readonly at: number; readonly value: number; readonly unit: number }[];
  readonly isNoiseKnown: boolean;
}

/** How much a quantity varies over the training runs, roughly. */
const scaleOf = ({ channels }: SurrogateInfo, { indices, weights }: Quantity): number =>
  range(indices.length).reduce(
    (sum, k) => sum + Math.abs(weights[k]) * channels[indices[k] % channels.length].scale,
    0,
  ) || 1;

export function targetsOf(info: SurrogateInfo, all: readonly Observation[]): Targets {
  const observations = all.filter(({ value }) => !Number.isNaN(value));
  if (observations.length === 0)
    throw new RangeError('There are no observed values. Give at least one for each free parameter.');
  const isNoiseKnown = observations.some(({ sigma }) => sigma !== undefined);
  for (const { quantity, t, value, sigma = NaN } of observations) {
    if (!Number.isFinite(value))
      throw new RangeError(`${quantity.name} at t = ${t} is ${value}. Give a finite number.`);
    if (isNoiseKnown && !(sigma > 0 && sigma < Infinity))
      throw new RangeError(
        `${quantity.name} at t = ${t} has the sigma ${sigma}. Give every observation a positive one, or none.`,
      );
  }
  const positions = <T>(items: readonly T[]): Map<T, number> =>
    new Map([...new Set(items)].map((item, i) => [item, i]));
  const [columns, lines] = [
    positions(observations.map(({ quantity }) => quantity)),
    positions(observations.map(({ t }) => t)),
  ];
  const quantities = [...columns.keys()];
  const scales = quantities.map((own) => scaleOf(info, own));
  const rows = observations.map(({ quantity, t, value, sigma }) => {
    const column = columns.get(quantity)!;
    return { at: lines.get(t)! * columns.size + column, value, unit: sigma ?? scales[column] };
  });
  return { quantities, times: Float64Array.from(lines.keys()), rows, isNoiseKnown };
}
