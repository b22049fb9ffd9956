import { range } from '@pnode/engine';

export type Matrix = readonly (readonly number[])[];

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export interface Eigenpair {
  readonly value: number;
  readonly vector: readonly number[];
}

const MOST_SWEEPS = 30;

/** The eigenvalues and orthonormal eigenvectors of a small symmetric matrix, by Jacobi's rotations. */
export function eigenpairs(matrix: Matrix): Eigenpair[] {
  const a = matrix.map((row) => [...row]);
  const vectors = a.map((_, i) => a.map((__, j) => Number(i === j)));
  const negligible = 1e-17 * Math.sqrt(a.reduce((sum, row) => sum + dot(row, row), 0));
  for (let sweep = 0, isDone = false; sweep < MOST_SWEEPS && !isDone; sweep++) {
    isDone = true;
    for (let q = 1; q < a.length; q++) {
      for (let p = 0; p < q; p++) {
        if (!(Math.abs(a[p][q]) > negligible)) continue;
        isDone = false;
        const angle = Math.atan((2 * a[p][q]) / (a[q][q] - a[p][p])) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        for (const rows of [a, vectors]) {
          const [first, second] = [rows[p], rows[q]];
          rows[p] = first.map((own, k) => cos * own - sin * second[k]);
          rows[q] = first.map((own, k) => sin * own + cos * second[k]);
        }
        for (const row of a) [row[p], row[q]] = [cos * row[p] - sin * row[q], sin * row[p] + cos * row[q]];
      }
    }
  }
  return range(a.length).map((i) => ({ value: a[i][i], vector: vectors[i] }));
}

/** The shortest x that brings a symmetric `matrix` · x closest to `b`, so a singular matrix is no obstacle. */
export function solveSymmetric(matrix: Matrix, b: readonly number[]): number[] {
  const pairs = eigenpairs(matrix);
  const least = 1e-12 * Math.max(...pairs.map(({ value }) => Math.abs(value)));
  const kept = pairs.filter(({ value }) => Math.abs(value) > least);
  const sizes = kept.map(({ value, vector }) => dot(vector, b) / value);
  return b.map((_, i) => kept.reduce((sum, { vector }, k) => sum + sizes[k] * vector[i], 0));
}
