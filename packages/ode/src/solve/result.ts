import type { SolveStats } from './problem.js';

/** A zero of `events[index].when`. */
export interface EventRecord {
  readonly index: number;
  readonly t: number;
  readonly y: number[];
}

/** What `solve` returns. Its arrays belong to the caller. */
export interface Solution {
  /** The requested times that were reached: all of them, unless an event stopped the solve. */
  readonly t: number[];
  /** `y[i]` is the state at `t[i]`. */
  readonly y: number[][];
  /** In the order met. An event that stopped the solve is the last. */
  readonly events: EventRecord[];
  readonly stats: Readonly<SolveStats>;
  /** The state at any time that the solve passed through. Needs the option `dense: true`. */
  readonly at: (t: number) => number[];
}

/**
 * - `blowUp`: the solution grows without bound.
 * - `notFinite`: the initial state, the right-hand side or an event is NaN or infinite.
 * - `stiff`: an explicit method ran out of steps because stability kept them short.
 * - `tooManySteps`: the steps ran out for another reason.
 * - `stepTooSmall`: no step that float64 can resolve meets the tolerance.
 * - `noConvergence`: Newton's method failed in a fixed implicit step.
 */
export type FailureReason = 'blowUp' | 'notFinite' | 'stiff' | 'tooManySteps' | 'stepTooSmall' | 'noConvergence';

/** Why a solve cannot go on, and which component is to blame if one is. */
export interface Diagnosis {
  readonly reason: FailureReason;
  readonly message: string;
  readonly component?: number;
}

/** A solve that could not reach its last time. */
export class SolveError extends Error {
  override readonly name = 'SolveError';
  readonly reason: FailureReason;
  readonly component: number | undefined;

  constructor(
    diagnosis: Diagnosis,
    /** The time reached, the state there, and the size of the last step tried (0 if none was). */
    readonly t: number,
    readonly y: number[],
    readonly step: number,
    /** Everything up to that time. */
    readonly partial: Solution,
  ) {
    super(`solve: at t = ${t}${step === 0 ? '' : `, with a step of ${step.toPrecision(2)}`}, ${diagnosis.message}`);
    this.reason = diagnosis.reason;
    this.component = diagnosis.component;
  }
}
