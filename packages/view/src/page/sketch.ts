import { range, sizeOf, type Shape } from '@pnode/engine';
import type { Geometry, Grid } from '@pnode/model';
import { extent } from '@pnode/plot/live';
import { indexGrid, spaceOf } from '../runs/space.js';
import type { Named } from '../types.js';

/** Values to the precision of a picture: `low + step · level`, with each level stored as its change from the last. */
export interface Sketch {
  readonly low: number;
  readonly step: number;
  readonly changes: Int16Array;
}

export function sketch(values: ArrayLike<number>, levels: number): Sketch {
  const [low, high] = extent([values]);
  const step = (high - low) / levels;
  const levelOf = (i: number): number => (i < 0 ? 0 : Math.round((values[i] - low) / step));
  return { low, step, changes: new Int16Array(values.length).map((_, i) => levelOf(i) - levelOf(i - 1)) };
}

export function unsketch({ low, step, changes }: Sketch): Float64Array {
  let level = 0;
  return Float64Array.from(changes, (change) => low + step * (level += change));
}

/** A simulation and the error of its prediction. Each has a sketch for each channel, [times, nodes]. */
export interface ComparedRun {
  readonly label: string;
  readonly caption: string;
  readonly t: Float64Array;
  readonly truth: readonly Sketch[];
  readonly error: readonly Sketch[];
}

/** Some of the nodes of a snapshot, as a smaller snapshot. */
export interface Thinned {
  readonly shape: Shape;
  readonly geometry: Geometry;
}

export interface Comparison extends Thinned {
  readonly channels: readonly Named[];
  readonly timeUnit?: string;
  readonly runs: readonly ComparedRun[];
}

/** `count` of the numbers below `total`, evenly spread with both ends, or the middle one. */
export const evenPicks = (total: number, count: number): number[] =>
  count >= total
    ? range(total)
    : range(count).map((k) => Math.round((total - 1) * (count > 1 ? k / (count - 1) : 0.5)));

const [MOST_ON_LINE, MOST_ON_PLANE] = [1024, 4096];

function thinGrid({ axes }: Grid, channels: number): Thinned & { nodes: number[] } {
  const sizes = axes.map(({ values }) => values.length);
  // A volume is cut through its middle.
  const wanted = sizes.filter((size) => size > 1).length > 2 ? sizes.with(0, 1) : sizes;
  const rank = wanted.filter((size) => size > 1).length;
  const factor = ((rank > 1 ? MOST_ON_PLANE : MOST_ON_LINE) / sizeOf(wanted)) ** (1 / Math.max(1, rank));
  const picks = wanted.map((size, k) =>
    evenPicks(sizes[k], Math.min(size, Math.max(2, Math.min(MOST_ON_LINE, Math.floor(size * factor))))),
  );
  return {
    shape: [...picks.map(({ length }) => length), channels],
    geometry: {
      kind: 'grid',
      axes: axes.map((axis, k) => ({ ...axis, values: Float64Array.from(picks[k], (i) => axis.values[i]) })),
    },
    nodes: picks.reduce((outer, own, k) => outer.flatMap((node) => own.map((i) => node * sizes[k] + i)), [0]),
  };
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** At most a few thousand `nodes` of a snapshot, enough to draw it. */
export function thin(shape: Shape, geometry: Geometry = indexGrid(shape)): Thinned & { nodes: number[] } {
  const channels = shape.at(-1)!;
  if (geometry.kind === 'grid') return thinGrid(geometry, channels);
  if (shape[0] <= MOST_ON_PLANE) return { shape, geometry, nodes: range(shape[0]) };
  const { directions, coordinate } = spaceOf(shape, geometry);
  // One node from each stretch, at a place that varies, as even steps would fall into the rows of a regular mesh.
  const nodes = range(MOST_ON_PLANE).map((k) => Math.floor(((k + ((k * GOLDEN) % 1)) * shape[0]) / MOST_ON_PLANE));
  const points = Float64Array.from(nodes.flatMap((node) => directions.map((_, k) => coordinate(node, k))));
  const dimension = directions.length as 1 | 2 | 3;
  return {
    shape: [nodes.length, channels],
    geometry: { kind: 'mesh', at: 'points', dimension, points, unit: geometry.unit },
    nodes,
  };
}
