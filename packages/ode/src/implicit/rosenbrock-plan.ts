import type { RosenbrockTableau } from '@pnode/engine/tableau';
import { sumOf, type Sum } from '../linear/rows.js';

// The rows that the method works in.
export const Y = 1;
export const NEXT = 2;
export const POINT = 3;
export const SLOPE = 4;
export const NEXT_SLOPE = 5;
export const FIELD = 6;
export const RATE = 7;
export const FLOOR = 8;
/** h²·∂f/∂t. It lies just before the stages, so that one sum takes in both. */
export const DRIFT = 9;
export const STAGES = 10;

export interface Plan {
  readonly tableau: RosenbrockTableau;
  /** The stages are followed by the interpolant's coefficients. */
  readonly rowCount: number;
  readonly points: readonly Sum[];
  readonly sides: readonly Sum[];
  readonly solution: Sum;
  readonly dense: readonly Sum[];
  /** Where the interpolant is checked: its rise at θ, and minus its derivative by θ. */
  readonly checks: readonly { readonly theta: number; readonly rise: Sum; readonly descent: Sum }[];
}

export function arrange(tableau: RosenbrockTableau): Plan {
  const { a, coupling, drift, bulge } = tableau;
  const b = [...a[a.length - 1], 1];
  const dense = [b, ...bulge.map((row) => row.map((weight) => -weight))].map((row, j) =>
    row.map((weight, i) => weight + (bulge[j]?.[i] ?? 0)),
  );
  const mix = (factor: (power: number) => number): Sum =>
    sumOf(
      STAGES,
      b.map((_, i) => dense.reduce((total, row, j) => total + factor(j + 1) * row[i], 0)),
    );
  return {
    tableau,
    rowCount: STAGES + a.length + dense.length,
    points: a.map((row) => sumOf(STAGES, row)),
    sides: coupling.map((row, i) => sumOf(DRIFT, [drift[i], ...row])),
    solution: sumOf(STAGES, b),
    dense: dense.map((row) => sumOf(STAGES, row)),
    checks: [0.3, 0.75].map((theta) => ({
      theta,
      rise: mix((power) => theta ** power),
      descent: mix((power) => -power * theta ** (power - 1)),
    })),
  };
}
