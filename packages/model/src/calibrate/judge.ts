import { stretchOf, valueAt } from '../position.js';
import type { ParameterInfo } from '../surrogate.js';
import { eigenpairs, type Matrix } from '../symmetric.js';
import type { Point } from './descend.js';
import type { Targets } from './observations.js';

/** What the observations say of one parameter, in its own units. */
export interface Estimate {
  readonly name: string;
  readonly value: number;
  /** From the noise alone. Infinite if the parameter is not determined, or nothing tells the size of the noise. */
  readonly standardError: number;
  /** To first order, the furthest that errors of the band's size could move it. Absent if the model has no band. */
  readonly modelError?: number;
  /** Whether it is at an end of the training range, where the search had to stop. */
  readonly isAtEdge: boolean;
  /** False if the observations leave more than half of the training range open. */
  readonly isIdentifiable: boolean;
}

/** Relative to the best determined direction, one this flat is rounding in float32 derivatives. */
const FLAT = 1e-10;
/** A residual that rounding alone may cause, in units of a channel's scale. */
const ROUNDING = 1e-5;
/** Two minima are the same if they are closer than this fraction of every range. */
const APART = 0.05;

/** The square roots of the diagonal of the inverse of JᵀJ. */
function looseness(curvature: Matrix): number[] {
  const pairs = eigenpairs(curvature);
  const least = FLAT * Math.max(...pairs.map(({ value }) => value));
  const share = (value: number, part: number): number =>
    value > least ? (part * part) / value : Math.abs(part) > 1e-3 ? Infinity : 0;
  return curvature.map((_, i) => Math.sqrt(pairs.reduce((sum, { value, vector }) => sum + share(value, vector[i]), 0)));
}

/** How well the best of the searches' `ends` is determined. `bandCost` is the cost of residuals as large as the band. */
export function judge(
  free: readonly ParameterInfo[],
  [best, ...others]: readonly Point[],
  { rows, isNoiseKnown }: Targets,
  bandCost?: number,
): { estimates: Estimate[]; rivals: (readonly number[])[]; warnings: string[] } {
  const spare = rows.length - free.length;
  const noise = isNoiseKnown ? 1 : Math.max(ROUNDING, spare > 0 ? Math.sqrt(best.cost / spare) : 0);
  const loose = looseness(best.curvature);
  const widths = loose.map((own) => own * (2 * noise + Math.sqrt(bandCost ?? 0)));
  const estimates = free.map((parameter, i): Estimate => {
    const value = valueAt(parameter, best.x[i]);
    const size = loose[i] * stretchOf(parameter) * (parameter.log ? value : 1);
    return {
      name: parameter.name,
      value,
      standardError: isNoiseKnown || spare > 0 ? size * noise : Infinity,
      ...(bandCost !== undefined && { modelError: size < Infinity ? size * Math.sqrt(bandCost) : Infinity }),
      isAtEdge: best.x[i] === 0 || best.x[i] === 1,
      isIdentifiable: 2 * widths[i] <= 0.5,
    };
  });

  const found = [best.x];
  for (const { x, cost } of others) {
    const isApart = found.every((known) => x.some((own, i) => Math.abs(own - known[i]) > Math.max(APART, widths[i])));
    if (isApart && cost <= best.cost + 4 * noise ** 2 + (bandCost ?? 0)) found.push(x);
  }
  const warnings = estimates.flatMap(({ name, value, isAtEdge, isIdentifiable }) => {
    if (!isIdentifiable) return [`The observations do not determine ${name}. Fix it, or observe more.`];
    return isAtEdge
      ? [`${name} = ${value} is at the edge of the training range, and the truth may lie beyond it.`]
      : [];
  });
  if (found.length > 1) warnings.push('Other parameters explain the observations about as well. Observe more.');
  // The noise's own cost is χ², whose root is within 3 of its mean's.
  if (isNoiseKnown && Math.sqrt(best.cost) > Math.sqrt(Math.max(0, spare)) + 3 + Math.sqrt(bandCost ?? 0))
    warnings.push(
      'The residuals are larger than the noise and the error band explain, so the standard errors are too small.',
    );
  return { estimates, rivals: found.slice(1), warnings };
}
