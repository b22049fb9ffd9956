import { largestOf, type Values } from './arrays/items.js';
import { interleave } from './arrays/permute.js';
import { showShape } from './shape.js';

// The same shapes as in @pnode/model, on which this package does not depend.

/** The positions along one axis of a grid. They rise or fall, and need not be even. */
export interface Axis {
  readonly name: string;
  readonly values: Float64Array;
  readonly unit?: string;
}

/** Snapshots are [(nz,) (ny,) nx, channels], and `axes` follows that order. */
export interface Grid {
  readonly kind: 'grid';
  readonly axes: readonly Axis[];
}

/** Cells as VTK lists them: cell i has the points `connectivity[offsets[i − 1] ?? 0 .. offsets[i])`. */
export interface Cells {
  readonly connectivity: Int32Array;
  readonly offsets: Int32Array;
  readonly types: Int32Array;
}

/** Snapshots are [points or cells, channels]. Scattered nodes are a mesh without `cells`. */
export interface Mesh {
  readonly kind: 'mesh';
  readonly dimension: 1 | 2 | 3;
  /** [points, dimension], with x first. */
  readonly points: Float64Array;
  readonly cells?: Cells;
  readonly at: 'points' | 'cells';
  readonly unit?: string;
}

/** Where in space the values of a snapshot are. */
export type Geometry = Grid | Mesh;

/** The usual names of a grid's axes, in the order of a snapshot's. */
export const lettersOf = (count: number): string[] => ['z', 'y', 'x'].slice(3 - count);

/** What keeps `geometry` from describing snapshots with these axes of space, if anything. */
export function geometryProblem(geometry: Geometry, space: readonly number[]): string | undefined {
  const lengths =
    geometry.kind === 'grid'
      ? geometry.axes.map(({ values }) => values.length)
      : [geometry.at === 'cells' ? (geometry.cells?.types.length ?? 0) : geometry.points.length / geometry.dimension];
  if (showShape(lengths) !== showShape(space)) {
    return `the ${geometry.kind} has the shape ${showShape(lengths)}, but a snapshot has ${showShape(space)} cells.`;
  }
  if (!positionsOf(geometry).every((values) => values.every(Number.isFinite))) return 'a coordinate is not finite.';
  if (geometry.kind === 'grid' || !geometry.cells) return undefined;
  const [{ connectivity, offsets, types }, count] = [geometry.cells, geometry.points.length / geometry.dimension];
  const isSound =
    offsets.length === types.length &&
    offsets.every((end, i) => end >= (offsets[i - 1] ?? 0) && end <= connectivity.length) &&
    connectivity.every((point) => point >= 0 && point < count);
  return isSound ? undefined : `the cells of the mesh do not fit its ${count} points.`;
}

const positionsOf = (geometry: Geometry): Float64Array[] =>
  geometry.kind === 'grid' ? geometry.axes.map(({ values }) => values) : [geometry.points];

/** Whether two geometries have the same positions, to within the round-off of float32. */
export function samePositions(one: Geometry, other: Geometry): boolean {
  const [first, second] = [positionsOf(one), positionsOf(other)];
  const agrees = (values: Float64Array, axis: number): boolean => {
    const tolerance = 1e-6 * largestOf(values, 0);
    return (
      values.length === second[axis].length && values.every((own, i) => Math.abs(own - second[axis][i]) <= tolerance)
    );
  };
  return one.kind === other.kind && first.length === second.length && first.every(agrees);
}

/** A mesh from rows of coordinates, less the last ones if they are 0 throughout, as z is in a plane mesh. */
export function meshOf(rows: Values, width: number): Mesh {
  let dimension = width;
  while (dimension > 1 && largestOf(rows, 0, dimension - 1, width) === 0) dimension--;
  const points = Float64Array.from(interleave([{ values: rows, channels: width, width: dimension }]));
  return { kind: 'mesh', dimension: dimension as Mesh['dimension'], points, at: 'points' };
}

export const risesOrFalls = (values: Values): boolean =>
  values.every((own, i) => i === 0 || (own - values[i - 1]) * (values[1] - values[0]) > 0);

/** Nodes whose positions are unknown, at their own numbers. Unlike a line of cells, they need not be neighbours. */
export const numberedNodes = (count: number): Mesh => ({
  kind: 'mesh',
  dimension: 1,
  points: new Float64Array(count).map((_, i) => i),
  at: 'points',
});
