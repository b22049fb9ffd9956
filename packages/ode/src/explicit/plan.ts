import { withEndStage, type Tableau } from '@pnode/engine/tableau';
import { cached } from '../cached.js';
import { sumOf, type Sum } from '../linear/rows.js';
import { defineTableau } from '../methods/define.js';

// The rows that the method works in. The stages are followed by the interpolant's coefficients.
export const Y = 1;
export const NEXT = 2;
export const POINT = 3;
export const ERROR = 4;
export const STAGES = 5;

/** A tableau, arranged so that no stage is evaluated before it is needed, or twice. */
export interface Plan {
  readonly c: Float64Array;
  readonly a: readonly Sum[];
  readonly error: Sum;
  readonly dense: readonly Sum[];
  /** The stage that is the slope at the new point. */
  readonly end: number;
  /** A step needs this many stages. The others, up to `c.length`, serve only the interpolant. */
  readonly needed: number;
}

function arrange(tableau: Tableau): Plan {
  const { a, b, c, dense, error } = withEndStage(defineTableau(tableau));
  const end = a.findIndex((row) => b.every((weight, i) => weight === (row[i] ?? 0)));
  // A last stage that repeats an earlier one hands its weights to it.
  const count = end === a.length - 1 ? a.length : a.length - 1;
  const merged = (weights: readonly number[]): number[] =>
    a.slice(0, count).map((_, i) => (weights[i] ?? 0) + (i === end ? (weights[count] ?? 0) : 0));
  const errorWeights = merged(error?.weights ?? []);
  return {
    c: Float64Array.from(c.slice(0, count)),
    a: a.map((row) => sumOf(STAGES, row)),
    error: sumOf(STAGES, errorWeights),
    dense: dense.map((row) => sumOf(STAGES, merged(row))),
    end,
    needed:
      1 +
      Math.max(
        end,
        errorWeights.findLastIndex((weight) => weight !== 0),
      ),
  };
}

/** Checks and arranges a tableau, once. */
export const planOf = /* @__PURE__ */ cached(new WeakMap<Tableau, Plan>(), arrange);
