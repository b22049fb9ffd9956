import type { Tableau } from '@pnode/engine';
import { dot } from '../methods/trees.js';
import { DIFFERENCE } from '../system.js';
import type { Integrator } from './integrator.js';
import type { Problem } from './problem.js';

/** Steps longer than this fraction of the stability limit are taken to be set by it rather than by accuracy. */
export const NEAR_LIMIT = 0.7;

/** The largest hλ, to within 0.05, at which the method damps y′ = −λy. */
export function stabilityLimit({ a, b }: Tableau): number {
  for (let z = 0.05; ; z += 0.05) {
    const slopes: number[] = [];
    for (const row of a) slopes.push(-z * (1 + dot(row, slopes)));
    if (Math.abs(1 + dot(b, slopes)) > 1) return z;
  }
}

/** Estimates the Jacobian's spectral radius by power iteration on differences, carrying its direction between calls. */
export class FastestRate {
  private readonly direction: number[] = [];
  private readonly point: Float64Array;
  private readonly shifted: Float64Array;

  constructor(private readonly problem: Problem) {
    this.point = new Float64Array(problem.size);
    this.shifted = new Float64Array(problem.size);
    for (let i = 0; i < problem.size; i++) this.direction.push(NaN);
  }

  /** The estimate at the integrator's state, for three evaluations. Zero if the field is constant nearby. */
  estimate(s: number, integrator: Integrator): number {
    const { direction } = this;
    if (Number.isNaN(direction[0])) for (let i = 0; i < direction.length; i++) direction[i] = Math.sin((i + 1) ** 2);
    // The first product turns the direction. A pair of complex eigenvalues stretches it unevenly, so two are averaged.
    const turned = this.multiply(s, integrator) > 0;
    const first = turned ? this.multiply(s, integrator) : 0;
    return first > 0 ? Math.sqrt(first * this.multiply(s, integrator)) : 0;
  }

  /** Replaces the direction by its product with the Jacobian, and returns how much that stretched it. */
  private multiply(s: number, { y, slope, next }: Integrator): number {
    const { direction, point, shifted, problem } = this;
    const { atol } = problem;
    // Components are measured against their size over the step, so that none is lost to rounding or pushed too far.
    let before = 0;
    for (let i = 0; i < y.length; i++) {
      before = Math.max(before, Math.abs(direction[i]) / (atol[i] + Math.abs(y[i]) + Math.abs(next[i])));
    }
    const increment = DIFFERENCE / before;
    for (let i = 0; i < y.length; i++) point[i] = y[i] + increment * direction[i];
    problem.rhs(s, point, shifted);
    let after = 0;
    for (let i = 0; i < y.length; i++) {
      // A component that has left the field's domain drops out.
      direction[i] = shifted[i] - slope[i] || 0;
      after = Math.max(after, Math.abs(direction[i]) / (atol[i] + Math.abs(y[i]) + Math.abs(next[i])));
    }
    if (after > 0 && after < Infinity) return after / DIFFERENCE;
    direction[0] = NaN;
    return 0;
  }
}
