import { range, sizeOf, stridesOf, type Shape } from '@pnode/engine';
import type { Cells, Geometry, Grid, Mesh } from '@pnode/model';
import { extent, type Interval, sampleGrid, sampleNodes, samplePolygons, type Sampling } from '@pnode/plot/live';
import type { Named } from '../types.js';

export interface Direction extends Named {
  readonly domain: Interval;
  /** Where a slice across it may lie, rising. */
  readonly stops: ArrayLike<number>;
}

/** A plane through a volume, at one of the `stops` of the direction `across`. */
export interface Slice {
  readonly across: number;
  readonly stop: number;
}

/** Where the nodes of a snapshot are. Value c of node i is at `i · channels + c`. */
export interface Space {
  readonly nodes: number;
  /** In the order x, y, z. An ODE has none. */
  readonly directions: readonly Direction[];
  readonly coordinate: (node: number, direction: number) => number;
  /** The image of two dimensions, or of a slice of three. */
  readonly sample: (slice?: Slice) => Sampling;
}

/** The two directions that an image shows. */
export const shownBy = (slice?: Slice): number[] => [0, 1, 2].filter((k) => k !== (slice?.across ?? 2));

const windowOf = (directions: readonly Direction[], [i, j]: readonly number[]) => ({
  x: directions[i].domain,
  y: directions[j].domain,
});

/** From half a cell before the first of rising positions to half a cell after the last. */
function edges(sorted: Float64Array): Interval {
  const last = sorted.length - 1;
  if (sorted[0] === sorted[last]) return extent([sorted]);
  return [1.5 * sorted[0] - 0.5 * sorted[1], 1.5 * sorted[last] - 0.5 * sorted[last - 1]];
}

function gridSpace(grid: Grid['axes']): Space {
  const sizes = grid.map(({ values }) => values.length);
  const strides = stridesOf(sizes);
  // An axis with one position adds nothing to see.
  const axes = grid
    .map((axis, k) => ({ ...axis, positions: axis.values, stride: strides[k] }))
    .filter(({ values }) => values.length > 1)
    .reverse();
  const directions = axes.map(({ name, unit, values }) => {
    const stops = values.toSorted();
    return { name, unit, stops, domain: edges(stops) };
  });
  return {
    nodes: sizeOf(sizes),
    directions,
    coordinate: (node, k) => axes[k].values[Math.floor(node / axes[k].stride) % axes[k].values.length],
    sample(slice) {
      const [shown, cut] = [shownBy(slice), slice && axes[slice.across]];
      const offset = slice && cut ? cut.stride * cut.values.indexOf(directions[slice.across].stops[slice.stop]) : 0;
      return sampleGrid(axes[shown[0]], axes[shown[1]], windowOf(directions, shown), offset);
    },
  };
}

const pointsOf = ({ connectivity, offsets }: Cells, cell: number): Int32Array =>
  connectivity.subarray(offsets[cell - 1] ?? 0, offsets[cell]);

/** By VTK's cell type, the corners in order around a plane cell. Those of higher order are drawn by their corners. */
const [TRIANGLE, QUADRILATERAL, POLYGON] = [range(3), range(4), 7];
const CORNERS = new Map([
  ...[5, 22, 34, 69].map((type) => [type, TRIANGLE] as const),
  ...[9, 23, 28, 70].map((type) => [type, QUADRILATERAL] as const),
  [8, [0, 1, 3, 2]],
]);

function polygonsOf(cells: Cells): ArrayLike<number>[] {
  return Array.from(cells.types, (type, cell) => {
    const points = pointsOf(cells, cell);
    return type === POLYGON ? points : (CORNERS.get(type) ?? []).map((corner) => points[corner]);
  });
}

const SLICES = 40;
/** In mean spacings. Among nodes strewn at random, this leaves next to no gaps. */
const REACH = 2;

function meshSpace({ dimension, points, cells, at, unit }: Mesh): Space {
  const all = range(dimension).map((k) => ({
    name: 'xyz'[k],
    corners: Float64Array.from({ length: points.length / dimension }, (_, i) => points[i * dimension + k]),
  }));
  const axes = all.filter(({ corners }) => corners.some((value) => value !== corners[0]));
  const places = axes.map(({ corners }) =>
    cells && at === 'cells'
      ? Float64Array.from(cells.offsets, (_, cell) => {
          const own = pointsOf(cells, cell);
          return own.reduce((sum, point) => sum + corners[point], 0) / own.length;
        })
      : corners,
  );
  const directions = axes.map(({ name, corners }) => {
    const [from, to] = extent([corners]);
    const stops = range(SLICES + 1).map((k) => Number((from + (k * (to - from)) / SLICES).toPrecision(6)));
    return { name, unit, stops, domain: [from, to] as const };
  });
  const nodes = cells && at === 'cells' ? cells.offsets.length : points.length / dimension;
  const volume = directions.reduce((product, { domain }) => product * (domain[1] - domain[0]), 1);
  return {
    nodes,
    directions,
    coordinate: (node, k) => places[k][node],
    sample(slice) {
      const shown = shownBy(slice);
      const [[i, j], window] = [shown, windowOf(directions, shown)];
      const polygons = cells && !slice ? polygonsOf(cells) : [];
      if (polygons.some(({ length }) => length > 0))
        return samplePolygons(axes[i].corners, axes[j].corners, window, polygons, at);
      const depth = slice && places[slice.across].map((value) => value - directions[slice.across].stops[slice.stop]);
      return sampleNodes(places[i], places[j], window, REACH * (volume / nodes) ** (1 / axes.length), depth);
    },
  };
}

/** A grid that counts its cells, for snapshots that came without coordinates. */
export const indexGrid = (shape: Shape): Grid => ({
  kind: 'grid',
  axes: shape.slice(0, -1).map((length, k, { length: rank }) => ({
    name: rank === 1 ? 'index' : `${'xyz'[rank - 1 - k]} index`,
    values: Float64Array.from(range(length)),
  })),
});

export const spaceOf = (shape: Shape, geometry: Geometry = indexGrid(shape)): Space =>
  geometry.kind === 'mesh' ? meshSpace(geometry) : gridSpace(geometry.axes);

/** The node nearest to a point, with each direction measured as a share of its extent. */
export function nearestNode({ nodes, directions, coordinate }: Space, point: readonly number[]): number {
  const widths = directions.map(({ domain }) => domain[1] - domain[0]);
  let [found, least] = [0, Infinity];
  for (let node = 0; node < nodes; node++) {
    let distance = 0;
    for (let k = 0; k < widths.length; k++) distance += ((coordinate(node, k) - point[k]) / widths[k]) ** 2;
    if (distance < least) [found, least] = [node, distance];
  }
  return found;
}
