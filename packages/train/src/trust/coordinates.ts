import { range, sizeOf, type Device } from '@pnode/engine';
import { positionOf, scaleSnapshots, type ParameterInfo, type Scaling } from '@pnode/model';
import { podOf } from '../pod.js';
import { snapshotOf, type RunSource } from '../run.js';
import { varies } from '../varies.js';
import { squaredDistance } from '../vectors.js';

/** A place among the runs. The training runs span about 0 to 1 along each axis. */
export type Point = readonly number[];

export type Span = Pick<ParameterInfo, 'name' | 'range' | 'log'>;

/** The positions of the `count` points nearest to `x`, nearest first. */
export function nearestTo(points: readonly Point[], x: Point, count: number): number[] {
  const distances = points.map((point) => squaredDistance(point, x));
  return range(points.length)
    .sort((i, j) => distances[i] - distances[j])
    .slice(0, count);
}

/** The parameters that vary, as fractions of their ranges. A value that has no logarithm goes well below its range. */
export const pointOf = (spans: readonly Span[], mu: RunSource['mu']): number[] =>
  positionOf(
    spans.filter(varies).map((span) => ({ ...span, offset: 0, scale: 1 })),
    mu,
  ).map((own) => (Number.isFinite(own) ? own : -1));

export const isOutside = (spans: readonly Span[], mu: RunSource['mu']): boolean =>
  spans.some(({ name, range: [low, high] }) => mu[name] < low || mu[name] > high);

/** The most coordinates that describe an initial state, and the most states from which they are found. */
const [MOST_START_AXES, MOST_STARTS] = [6, 64];

/** Places runs by the principal coordinates of their initial states, all in units of the first one's spread. */
export async function startCoordinates(
  training: readonly RunSource[],
  channels: readonly Scaling[],
  device?: Device,
): Promise<(run: RunSource) => number[]> {
  const size = sizeOf(training[0].shape.slice(1));
  const startOf = (run: RunSource): Float32Array => scaleSnapshots(channels, snapshotOf(run, 0));
  const sample = training.filter((_, i) => i % Math.ceil(training.length / MOST_STARTS) === 0);
  const rows = new Float32Array(sample.length * size);
  sample.forEach((run, i) => rows.set(startOf(run), i * size));
  const mostModes = Math.min(MOST_START_AXES, Math.ceil(sample.length / 2));
  const { mean, modes, singularValues } = await podOf(rows, sample.length, size, {
    tolerance: 0.01,
    mostModes,
    device,
  });
  // Evenly spread values span √12 standard deviations.
  const spread = singularValues[0] * Math.sqrt(12 / sample.length);
  return (run) => {
    const start = startOf(run);
    return range(singularValues.length).map(
      (k) => 0.5 + start.reduce((sum, value, i) => sum + (value - mean[i]) * modes[k * size + i], 0) / spread,
    );
  };
}
