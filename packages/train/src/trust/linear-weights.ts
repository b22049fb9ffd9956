import { range } from '@pnode/engine';
import { gramOf, regress } from '../least-squares.js';
import { nearestTo, type Point } from './coordinates.js';
import { intervalOf } from './timeline.js';

/** The weights of the corners of the cell that holds `x`, or of the nearest cell. Undefined unless the grid is full. */
function multilinearWeights(points: readonly Point[], x: Point): number[] | undefined {
  const axes = x.map((_, k) => [...new Set(points.map((point) => point[k]))].sort((a, b) => a - b));
  if (axes.reduce((count, axis) => count * axis.length, 1) !== points.length) return undefined;
  const hats = axes.map((axis, k) => {
    if (axis.length === 1) return new Map([[axis[0], 1]]);
    const [low, high] = axis.slice(intervalOf(axis, x[k]));
    const fraction = (x[k] - low) / (high - low);
    return new Map([
      [low, 1 - fraction],
      [high, fraction],
    ]);
  });
  return points.map((point) => point.reduce((weight, own, k) => weight * (hats[k].get(own) ?? 0), 1));
}

/** The price of missing `x` by a unit. It is finite so that slivers along the hull, which interpolate badly, lose. */
const MISS_COST = 30;
const TINY = 1e-11;

/**
 * The barycentric weights of the origin in its Delaunay simplex, which solve the linear programme
 * `min Σ w‖p‖²` with `Σ w p = 0`, `Σ w = 1` and `w ≥ 0`. Outside the hull they give a nearby point on it.
 */
function delaunayWeights(offsets: readonly Point[]): number[] {
  const [count, axes] = [offsets.length, range(offsets[0].length)];
  // The columns are the weights, a miss in each direction along each axis, and the right-hand side.
  const misses = (k: number): number[] => axes.flatMap((own) => (own === k ? [1, -1] : [0, 0]));
  const rows = [
    ...axes.map((k) => [...offsets.map((offset) => offset[k]), ...misses(k), 0]),
    [...offsets.map(() => 1), ...misses(-1), 1],
  ];
  const costs = [...offsets.map((offset) => Math.hypot(...offset) ** 2), ...misses(-1).map(() => MISS_COST), 0];
  const [basis, last] = [rows.map(() => 0), costs.length - 1];
  function pivot(row: number, column: number): void {
    const lead = rows[row].map((value) => value / rows[row][column]);
    for (const other of [...rows, costs]) {
      const factor = other[column];
      lead.forEach((value, j) => (other[j] -= factor * value));
    }
    [rows[row], basis[row]] = [lead, column];
  }
  pivot(axes.length, 0);
  for (const k of axes) pivot(k, count + 2 * k + (rows[k][last] < 0 ? 1 : 0));

  // Bland's rule cannot cycle in exact arithmetic. Every basis is feasible, so one that rounding stops at will do.
  for (let step = 0; step < 50 * last; step++) {
    const column = costs.findIndex((cost, j) => j < last && cost < -1e-9);
    const ratio = (row: number): number => rows[row][last] / rows[row][column];
    const [row] = range(rows.length)
      .filter((own) => rows[own][column] > TINY)
      .sort((a, b) => ratio(a) - ratio(b) || basis[a] - basis[b]);
    if (row === undefined) break;
    pivot(row, column);
  }
  return offsets.map((_, j) => rows[basis.indexOf(j)]?.[last] ?? 0);
}

/** Weights that sum to 0 and give the change over `step`, by the slope of a plane fitted to the points. */
function slopeWeights(points: readonly Point[], step: Point): number[] {
  const centre = step.map((_, k) => points.reduce((sum, point) => sum + point[k], 0) / points.length);
  const centred = points.map((point) => point.map((own, k) => own - centre[k]));
  const gram = gramOf(centred.map((point, i) => [...point, ...points.map((_, j) => Number(i === j))]));
  const axes = range(step.length);
  // Along a direction in which the points do not spread, the ridge leaves no slope.
  const ridge = 1e-9 * axes.reduce((sum, k) => sum + gram[k][k], 0);
  const slopes = regress(
    gram,
    axes,
    points.map((_, j) => step.length + j),
    () => ridge,
  );
  return points.map((_, j) => step.reduce((sum, own, k) => sum + own * slopes[k][j], 0));
}

const MOST_CANDIDATES = 200;

/**
 * The weight of each of some distinct points in piecewise linear interpolation at `x`: multilinear if they form a full
 * grid, and otherwise within the Delaunay simplex. Beyond the points it goes on along the nearest slope. The weights
 * sum to 1, and reproduce any linear function.
 */
export function linearWeights(points: readonly Point[], x: Point): number[] {
  const onGrid = multilinearWeights(points, x);
  if (onGrid) return onGrid;
  const near = nearestTo(points, x, MOST_CANDIDATES);
  const offsets = near.map((i) => points[i].map((own, k) => own - x[k]));
  const inside = delaunayWeights(offsets);
  const reached = x.map((_, k) => offsets.reduce((sum, offset, j) => sum + inside[j] * offset[k], 0));
  const beyond =
    Math.hypot(...reached) < TINY
      ? []
      : slopeWeights(
          offsets.slice(0, 2 * x.length + 2),
          reached.map((own) => -own),
        );
  const weights = points.map(() => 0);
  near.forEach((i, j) => (weights[i] = inside[j] + (beyond[j] ?? 0)));
  return weights;
}
