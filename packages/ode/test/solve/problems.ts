import { expect } from '@jest/globals';
import { SolveError, type Rhs } from '../../src/float64.js';

/** A right-hand side from a function that returns the slope. */
export const system =
  (f: (y: Float64Array, t: number) => number[]): Rhs =>
  (t, y, dy) =>
    dy.set(f(y, t));

export const scalar = (f: (y: number, t: number) => number): Rhs => system((y, t) => [f(y[0], t)]);

export const rober = system(([a, b, c]) => [
  -0.04 * a + 1e4 * b * c,
  0.04 * a - 1e4 * b * c - 3e7 * b * b,
  3e7 * b * b,
]);

export const vanDerPol = system(([x, v]) => [v, 1000 * (1 - x * x) * v - x]);

/** Each component is within `tolerance` of the expected one, relative to its size plus `floor`. */
export function expectClose(found: readonly number[], expected: readonly number[], tolerance: number, floor = 0): void {
  expect(found).toHaveLength(expected.length);
  const errors = expected.map((value, i) => Math.abs(found[i] - value) / (Math.abs(value) + floor));
  expect(Math.max(...errors)).toBeLessThan(tolerance);
}

export function failureOf(run: () => unknown): SolveError {
  try {
    run();
  } catch (error) {
    if (error instanceof SolveError) return error;
    throw error;
  }
  throw new Error('The solve succeeded.');
}
