import type { Cells, Mesh } from '../geometry.js';
import { dot, solveSymmetric } from '../symmetric.js';
import { forEachSimplex } from './simplices.js';
import { everyEntry, singleEntry, type Stencil } from './stencil.js';

/** The vector from `origin` to one of a mesh's points. */
export const offsetOf = ({ points, dimension }: Mesh, index: number, origin: ArrayLike<number>): number[] =>
  [0, 1, 2].map((axis) => (axis < dimension ? points[index * dimension + axis] - origin[axis] : 0));

export const pointOf = (mesh: Mesh, index: number): number[] => offsetOf(mesh, index, [0, 0, 0]);

function edgesOf(mesh: Mesh, [first, ...rest]: readonly number[]): number[][] {
  const origin = pointOf(mesh, first);
  return rest.map((index) => offsetOf(mesh, index, origin));
}

/** The length, area or volume of a simplex. */
function measureOf([a, b, c]: readonly (readonly number[])[]): number {
  if (!b) return Math.hypot(...a);
  const normal = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  return c ? Math.abs(dot(normal, c)) / 6 : Math.hypot(...normal) / 2;
}

/** Exact for values that are linear over each simplex, or that belong to the cells. */
export function integrateMesh(mesh: Mesh, cells: Cells): Stencil {
  const weights = new Float64Array(mesh.at === 'cells' ? cells.types.length : mesh.points.length / mesh.dimension);
  forEachSimplex(cells, (corners, cell) => {
    const measure = measureOf(edgesOf(mesh, corners));
    if (mesh.at === 'cells') weights[cell] += measure;
    else for (const corner of corners) weights[corner] += measure / corners.length;
  });
  return everyEntry(weights);
}

/** How far outside a simplex a point may be, as a fraction of its size: flat cells fall short of a curved wall. */
const SLACK = 0.1;

function isNear({ points, dimension }: Mesh, corners: readonly number[], point: readonly number[]): boolean {
  let [gap, size] = [0, 0];
  for (let axis = 0; axis < dimension; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (const corner of corners) {
      low = Math.min(low, points[corner * dimension + axis]);
      high = Math.max(high, points[corner * dimension + axis]);
    }
    gap = Math.max(gap, low - point[axis], point[axis] - high);
    size = Math.max(size, high - low);
  }
  return gap <= SLACK * size;
}

/** Linear interpolation in the simplex that holds a point, or the value of its cell. Undefined off the mesh. */
export function interpolateMesh(mesh: Mesh, cells: Cells, point: readonly number[]): Stencil | undefined {
  let [least, best]: [number, Stencil | undefined] = [SLACK, undefined];
  forEachSimplex(cells, (corners, cell) => {
    if (!isNear(mesh, corners, point)) return;
    // Least squares, as the simplex may be a piece of a surface or a curve.
    const [edges, target] = [edgesOf(mesh, corners), offsetOf(mesh, corners[0], point).map((own) => -own)];
    const gram = edges.map((a) => edges.map((b) => dot(a, b)));
    const shares = solveSymmetric(
      gram,
      edges.map((edge) => dot(edge, target)),
    );
    const weights = [shares.reduce((rest, own) => rest - own, 1), ...shares];
    const height = Math.hypot(
      ...target.map(
        (own, axis) =>
          own -
          dot(
            shares,
            edges.map((edge) => edge[axis]),
          ),
      ),
    );
    const miss = Math.max(height / Math.sqrt(Math.max(...gram.flat())), ...weights.map((own) => -own));
    if (miss < least) [least, best] = [miss, mesh.at === 'cells' ? singleEntry(cell) : { indices: corners, weights }];
  });
  return best;
}
