/**
 * Typed arrays, which may be whole snapshots, get a copy of each loop to themselves. V8 boxes every value in a loop that has
 * met over four kinds of array, which is fourteen times as slow, and plain arrays alone come in six.
 */
const areTyped = (a: ArrayLike<number>, b: ArrayLike<number>): boolean => !Array.isArray(a) && !Array.isArray(b);

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  if (areTyped(a, b)) for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  else for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function squaredDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  if (areTyped(a, b)) for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) ** 2;
  else for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) ** 2;
  return total;
}

/** `target += weight · values`. */
export function addScaled(target: Float64Array, values: ArrayLike<number>, weight: number): void {
  for (let i = 0; i < target.length; i++) target[i] += weight * values[i];
}

/** The rows of a row-major matrix, as views. */
export const rowViews = (matrix: Float64Array, width: number): Float64Array[] =>
  Array.from({ length: matrix.length / width }, (_, n) => matrix.subarray(n * width, (n + 1) * width));

/** Takes from `row` its part along each of some orthonormal rows, and scales it to length 1. Gives its length between. */
export function orthonormalise(row: Float64Array, basis: readonly Float64Array[]): number {
  for (const earlier of basis) addScaled(row, earlier, -dot(row, earlier));
  const length = Math.sqrt(dot(row, row));
  for (let i = 0; i < row.length; i++) row[i] /= length || 1;
  return length;
}
