import { range } from '@pnode/engine';
import Delaunator from 'delaunator';
import type { Cells, Mesh } from '../geometry.js';
import { solveSymmetric } from '../symmetric.js';
import { offsetOf, pointOf } from './mesh.js';
import { singleEntry, type Stencil } from './stencil.js';

/** The `count` nodes nearest to a point, nearest first. */
function nearest(
  { points, dimension }: Mesh,
  point: readonly number[],
  count: number,
): { index: number; square: number }[] {
  const found: { index: number; square: number }[] = [];
  for (let index = 0; index < points.length / dimension; index++) {
    let square = 0;
    for (let axis = 0; axis < dimension; axis++) square += (points[index * dimension + axis] - point[axis]) ** 2;
    if (found.length === count && square >= found[count - 1].square) continue;
    found.splice(found.findLastIndex((own) => own.square <= square) + 1, 0, { index, square });
    found.length = Math.min(found.length, count);
  }
  return found;
}

/** By dimension: about three for each quadratic term. */
const NEIGHBOURS = { 1: 6, 2: 18, 3: 30 };
/** Weights whose sizes add up to more than this magnify errors, as where the nodes are all on one side. */
const MOST_GAIN = 6;

const monomials = (x: readonly number[], degree: number): number[] => [
  1,
  ...x,
  ...(degree > 1 ? x.flatMap((a, i) => x.slice(i).map((b) => a * b)) : []),
];

/** The weights, at the origin, of the interpolant that is a sum of r³ about each node and a polynomial. */
function splineWeights(nodes: readonly (readonly number[])[], degree: number): number[] {
  const terms = nodes.map((node) => monomials(node, degree));
  const matrix = [
    ...nodes.map((a, i) => [...nodes.map((b) => Math.hypot(...a.map((own, axis) => own - b[axis])) ** 3), ...terms[i]]),
    ...terms[0].map((_, k) => [...terms.map((row) => row[k]), ...terms[0].map(() => 0)]),
  ];
  const wanted = [...nodes.map((node) => Math.hypot(...node) ** 3), ...terms[0].map((_, k) => Number(k === 0))];
  return solveSymmetric(matrix, wanted).slice(0, nodes.length);
}

/** Local spline interpolation, which is exact for quadratics. Undefined if the point is far from all the nodes. */
export function interpolateScattered(mesh: Mesh, point: readonly number[]): Stencil | undefined {
  const count = NEIGHBOURS[mesh.dimension];
  const near = nearest(mesh, point, count);
  if (near[0].square > nearest(mesh, pointOf(mesh, near[0].index), count).at(-1)!.square) return undefined;
  const [indices, radius] = [near.map(({ index }) => index), Math.sqrt(near.at(-1)!.square)];
  const nodes = indices.map((index) =>
    offsetOf(mesh, index, point)
      .slice(0, mesh.dimension)
      .map((own) => own / radius),
  );
  for (const degree of near[0].square > 0 ? [2, 1] : []) {
    const weights = splineWeights(nodes, degree);
    const total = (measure: (own: number) => number): number => weights.reduce((sum, own) => sum + measure(own), 0);
    if (total(Math.abs) <= MOST_GAIN && Math.abs(total(Number) - 1) < 1e-6) return { indices, weights };
  }
  return singleEntry(indices[0]);
}

const [POLYLINE, TRIANGLE] = [4, 5];

/** Cells that fill the convex hull of nodes on a line or in a plane. */
export function joinScattered({ points, dimension }: Mesh): Cells {
  if (dimension === 3)
    throw new RangeError('Scattered nodes in 3D do not say what volume each stands for. Give weights.');
  if (dimension === 1) {
    const connectivity = Int32Array.from(range(points.length).sort((a, b) => points[a] - points[b]));
    return { connectivity, offsets: Int32Array.of(points.length), types: Int32Array.of(POLYLINE) };
  }
  const connectivity = new Int32Array(new Delaunator(points).triangles);
  const types = new Int32Array(connectivity.length / 3).fill(TRIANGLE);
  return { connectivity, offsets: types.map((_, i) => 3 * (i + 1)), types };
}
