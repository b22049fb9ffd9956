import { LuDecomposition, Matrix } from 'ml-matrix';
import { addScaled, norm, transpose, type Vector } from './vectors.js';

/** The factors of a square matrix, or undefined if it is singular or not finite. */
export function factor(rows: number[][]): { determinant: number; solve: (b: Vector) => number[] } | undefined {
  const lu = new LuDecomposition(rows);
  const { determinant } = lu;
  if (lu.isSingular() || Number.isNaN(determinant)) return undefined;
  return { determinant, solve: (b) => lu.solve(Matrix.columnVector(b)).getColumn(0) };
}

/** The Jacobian of `f` at `x`, as rows, by central differences with a step of `increment·max(1, |xⱼ|)`. */
export function differentiate(f: (x: Vector) => Vector, x: Vector, increment: number): number[][] {
  const columns = x.map((value, j) => {
    const h = increment * Math.max(1, Math.abs(value));
    return addScaled(f(x.with(j, value + h)), -1, f(x.with(j, value - h))).map((change) => change / (2 * h));
  });
  return transpose(columns);
}

/** Equations in unknowns of about unit size. The Jacobian is asked for only at points that are kept. */
export type Equations = (x: Vector) => { readonly residual: Vector; readonly jacobian: () => number[][] };

/**
 * A root near `guess`, or undefined. A step is halved until it shortens the next one, which is a test that does not
 * depend on the units of the equations (Deuflhard, Newton Methods for Nonlinear Problems, 2004).
 */
export function newton(
  equations: Equations,
  guess: Vector,
  { iterations = 40, tolerance = 1e-10, halvings = 8 } = {},
): number[] | undefined {
  let x = [...guess];
  let here = equations(x);
  for (let iteration = 0; iteration < iterations; iteration++) {
    if (here.residual.every((value) => value === 0)) return x;
    const factors = factor(here.jacobian());
    if (!factors) return undefined;
    const step = factors.solve(here.residual);
    const length = norm(step);
    if (!Number.isFinite(length)) return undefined;
    if (length <= tolerance * (1 + norm(x))) return addScaled(x, -1, step);
    for (let halved = 0; ; halved++) {
      const trial = addScaled(x, -(2 ** -halved), step);
      here = equations(trial);
      if (norm(factors.solve(here.residual)) < length) {
        x = trial;
        break;
      }
      if (halved === halvings) return undefined;
    }
  }
  return undefined;
}
