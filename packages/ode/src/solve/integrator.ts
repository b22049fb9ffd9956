import type { Problem } from './problem.js';

/** A method at work on one problem. Times are on the problem's clock, and `h` is negative in reverse time. */
export interface Integrator {
  /** The state, and the right-hand side there. The caller fills both before `restart`. */
  readonly y: Float64Array;
  readonly slope: Float64Array;
  /** Where the last attempt ended. */
  readonly next: Float64Array;
  /** The last attempt's interpolant, if it was asked for: y + Σⱼ θ^(j+1)·polynomial[j]. */
  readonly polynomial: readonly Float64Array[];
  /** The error estimate shrinks as h to this power. */
  readonly errorPower: number;
  /** Forgets earlier steps, at the start and after a jump. */
  restart(): void;
  /** Tries a step from `s`. Returns its error in units of the tolerance, or NaN if it met a value that is not finite. */
  attempt(s: number, h: number, interpolate: boolean): number;
  /** Makes the last attempt's end the state. */
  accept(): void;
}

/** A method for `solve` that chooses its own steps and is not an explicit tableau. */
export interface AdaptiveMethod {
  readonly name: string;
  start(problem: Problem): Integrator;
}
