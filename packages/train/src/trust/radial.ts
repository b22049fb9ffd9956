import { range } from '@pnode/engine';
import { LuDecomposition, Matrix } from 'ml-matrix';
import type { Gram } from '../least-squares.js';
import { dot, orthonormalise } from '../vectors.js';
import { nearestTo, type Point } from './coordinates.js';

/** A radial basis function interpolant with a polynomial tail. */
export interface Radial {
  readonly kernel: (r: number) => number;
  /** What each axis is divided by. */
  readonly widths: readonly number[];
  /** Of the tail. */
  readonly degree: 0 | 1 | 2;
  /** Added to the kernel matrix's diagonal. Above rounding, it smooths noisy runs. */
  readonly nugget: number;
}

/** The score grows as the root of the leave-one-out error. */
export type ScoredRadial = Radial & { readonly score: number };

/** An interpolant uses this many of the nearest points, which keeps its cost from growing with their number. */
export const MOST_CENTRES = 100;

const cubic = (r: number): number => r ** 3;
/** These have no width, and need a linear tail. The signs make them conditionally positive definite. */
const POLYHARMONIC = [cubic, (r: number) => r * r * Math.log(r || 1), (r: number) => -r];
const SMOOTH = [
  (r: number) => Math.exp(-r * r),
  (r: number) => -Math.sqrt(1 + r * r),
  (r: number) => (1 + r + (r * r) / 3) * Math.exp(-r),
];
const WIDTHS = [0.15, 0.4, 1, 2.5, 6];
const NUGGETS = [1e-12, 1e-8, 1e-5, 1e-3, 1e-1];

type Monomial = (x: Point) => number;

/** The monomials up to a degree, less those that the points cannot tell from earlier ones, as when they lie on a line. */
function tailOf(points: readonly Point[], degree: number): Monomial[] {
  const linear = points[0].map(
    (_, k): Monomial =>
      (x) =>
        x[k] - 0.5,
  );
  const quadratic =
    degree < 2
      ? []
      : linear.flatMap((a, k) =>
          linear.slice(k).map(
            (b): Monomial =>
              (x) =>
                a(x) * b(x),
          ),
        );
  const basis: Float64Array[] = [];
  return [() => 1, ...(degree < 1 ? [] : linear), ...quadratic].filter((monomial: Monomial) => {
    const column = Float64Array.from(points, monomial);
    const isNew = orthonormalise(column, basis) > 1e-6;
    if (isNew) basis.push(column);
    return isNew;
  });
}

/** The factorised interpolation conditions, and the values of all the basis functions at a point. */
function systemOf(points: readonly Point[], { kernel, widths, degree, nugget }: Radial) {
  const tail = tailOf(points, degree);
  const distance = (a: Point, b: Point): number =>
    Math.sqrt(widths.reduce((sum, width, k) => sum + ((a[k] - b[k]) / width) ** 2, 0));
  const basisAt = (x: Point): number[] => [
    ...points.map((own) => kernel(distance(own, x))),
    ...tail.map((own) => own(x)),
  ];
  const matrix = new Matrix([
    ...points.map(basisAt),
    ...tail.map((monomial) => [...points.map(monomial), ...tail.map(() => 0)]),
  ]);
  points.forEach((_, i) => matrix.set(i, i, matrix.get(i, i) + nugget));
  return { factors: new LuDecomposition(matrix), size: matrix.rows, basisAt };
}

/** The weight of each of some distinct points in the interpolant at `x`. They sum to 1. Undefined if it is singular. */
export function radialWeights(points: readonly Point[], x: Point, radial: Radial): number[] | undefined {
  const near = nearestTo(points, x, MOST_CENTRES);
  const { factors, basisAt } = systemOf(
    near.map((i) => points[i]),
    radial,
  );
  if (factors.isSingular()) return undefined;
  const solution = factors.solve(Matrix.columnVector(basisAt(x)));
  const weights = points.map(() => 0);
  near.forEach((i, j) => (weights[i] = solution.get(j, 0)));
  return weights;
}

/**
 * The mean, over the points, of the root of the error's norm when that point is left out, by Rippa's formula. The root
 * keeps the corners, where leaving out is extrapolation, from deciding alone.
 */
function leaveOneOut(points: readonly Point[], gram: Gram, radial: Radial): number {
  const { factors, size } = systemOf(points, radial);
  if (factors.isSingular() || size >= 2 * points.length) return Infinity;
  const inverse = factors.solve(Matrix.eye(size, points.length));
  let total = 0;
  for (let i = 0; i < points.length; i++) {
    const weights = Float64Array.from(points, (_, j) => inverse.get(j, i) / inverse.get(i, i));
    const square = weights.reduce((sum, weight, j) => sum + weight * dot(gram[j], weights), 0);
    total += Math.abs(square) ** 0.25;
  }
  return total / points.length;
}

/**
 * Chooses the kernel, its width along each axis, the tail and the smoothing by leave-one-out. `gram` holds the products
 * of the values at the points. With too few points to tell, the choice is the cubic kernel with a linear tail,
 * and its score is infinite.
 */
export function chooseRadial(points: readonly Point[], gram: Gram): ScoredRadial {
  const axes = range(points[0].length);
  const plain: Radial = { kernel: cubic, widths: axes.map(() => 1), degree: 1, nugget: NUGGETS[0] };
  let best = { radial: plain, score: Infinity };
  if (points.length <= axes.length + 2) return { ...plain, score: Infinity };
  function improves(radial: Radial): boolean {
    const score = leaveOneOut(points, gram, radial);
    if (score < best.score) best = { radial, score };
    return best.radial === radial;
  }
  function stretch(chosen: readonly number[], factor: number): void {
    const stretched = (): Radial => ({
      ...best.radial,
      widths: best.radial.widths.map((width, k) => (chosen.includes(k) ? width * factor : width)),
    });
    for (const _ of range(3)) if (!improves(stretched())) return;
  }

  for (const kernel of POLYHARMONIC) improves({ ...plain, kernel });
  for (const kernel of SMOOTH) {
    for (const width of WIDTHS) improves({ ...plain, kernel, widths: axes.map(() => width), degree: 0 });
  }
  for (const degree of [1, 2] as const) improves({ ...best.radial, degree });
  for (const k of axes.length > 1 ? axes : []) for (const factor of [1.6, 1 / 1.6]) stretch([k], factor);
  if (SMOOTH.includes(best.radial.kernel)) for (const factor of [1.25, 0.8]) stretch(axes, factor);
  for (const nugget of NUGGETS.slice(1)) improves({ ...best.radial, nugget });
  return { ...best.radial, score: best.score };
}
