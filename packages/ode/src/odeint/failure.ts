import { SolveStatus } from '@pnode/engine';

export type TrajectoryFailure = Exclude<keyof typeof SolveStatus, 'ok'>;

/** How the solve of one trajectory ended. */
export interface Outcome {
  /** A `SolveStatus`. */
  readonly status: number;
  /** Accepted steps, and the fraction of the span that they covered. */
  readonly steps: number;
  readonly reached: number;
  /** The first component that is not finite at the start, in y0 and in the field; −1 if there is none. */
  readonly badState: number;
  readonly badSlope: number;
}

function explain({ status, steps, badState, badSlope }: Outcome): [TrajectoryFailure, string] {
  if (badState >= 0) return ['notFinite', `component ${badState} of y0 is not finite. Check the initial states.`];
  if (badSlope >= 0) {
    return [
      'notFinite',
      `component ${badSlope} of the field is not finite at the start. Check it, its weights and mu.`,
    ];
  }
  if (status === SolveStatus.tooManySteps) {
    return ['tooManySteps', `it used all ${steps} steps. Raise maxSteps or the tolerances; if it is stiff, use solve.`];
  }
  if (status === SolveStatus.stepTooSmall) {
    const cause = 'the step became too small for float32, as it does where a solution blows up or the field jumps.';
    return ['stepTooSmall', `${cause} End the solve before that time, or raise the tolerances.`];
  }
  return ['notFinite', 'the state became NaN or infinite. Check the field there; with fixed steps, take more of them.'];
}

/** A trajectory of `odeint` could not reach its last time. If several could not, this is the first of them. */
export class TrajectoryError extends Error {
  override readonly name = 'TrajectoryError';
  readonly reason: TrajectoryFailure;
  /** The steps that it had taken. */
  readonly steps: number;

  constructor(
    /** Its row of the batch. */
    readonly trajectory: number,
    /** The time reached. With fixed steps, the last requested time at which the state was finite. */
    readonly t: number,
    outcome: Outcome,
    /** Its states at the requested times up to then. */
    readonly partial: number[][],
  ) {
    const [reason, explanation] = explain(outcome);
    super(`odeint: trajectory ${trajectory} failed at t = ${t}: ${explanation}`);
    this.reason = reason;
    this.steps = outcome.steps;
  }
}
