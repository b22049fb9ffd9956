import { range } from '@pnode/engine';
import { spanOf } from './clock.js';
import { REPORTED, TrajectoryStatus } from './diagnosis.js';
import type { Problem } from './problem.js';

export type TrajectoryFailure = Exclude<keyof typeof TrajectoryStatus, 'ok'>;

/** One column of a report. */
type Outcome = Readonly<Record<(typeof REPORTED)[number], number>>;

/** What an error needs to know of its problem. It holds no tensor. */
export type Setting = Pick<Problem, 'clock' | 'method' | 'pacing' | 'states'>;

interface Explanation {
  readonly reason: TrajectoryFailure;
  readonly text: string;
  readonly component?: number;
}

function explain({ status, steps, badState, badSlope, growing }: Outcome, { method, pacing }: Setting): Explanation {
  const isFixed = 'steps' in pacing;
  if (badState >= 0) {
    const text = `component ${badState} of y0 is not finite. Check the initial states.`;
    return { reason: 'notFinite', text, component: badState };
  }
  if (status === TrajectoryStatus.blowUp) {
    const remedy = isFixed ? 'The steps may be too long for the method to be stable.' : 'End the solve earlier.';
    return { reason: 'blowUp', text: `the solution blows up in component ${growing}. ${remedy}`, component: growing };
  }
  if (badSlope >= 0) {
    const text = `component ${badSlope} of the field is not finite. Check it, its weights and mu.`;
    return { reason: 'notFinite', text, component: badSlope };
  }
  if (status === TrajectoryStatus.stiff) {
    const text = `the problem is stiff: stability has held ${method.name} back for ${steps} steps. Use rodas4, or solve.`;
    return { reason: 'stiff', text };
  }
  if (status === TrajectoryStatus.tooManySteps) {
    const text = `${steps} steps were not enough. Raise maxSteps, loosen the tolerances, or declare any jumps.`;
    return { reason: 'tooManySteps', text };
  }
  if (status === TrajectoryStatus.stepTooSmall) {
    const text =
      'no step that float32 can resolve meets the tolerance. If the field jumps here, declare it in jumps; otherwise loosen the tolerances, or use solve.';
    return { reason: 'stepTooSmall', text };
  }
  const text = `the state becomes NaN or infinite. Check that the field is defined where the solution is going${isFixed ? ', or take more steps' : ''}.`;
  return { reason: 'notFinite', text };
}

/** A trajectory of `odeint` could not reach its last time. If several could not, this is the first of them. */
export class TrajectoryError extends Error {
  override readonly name = 'TrajectoryError';
  readonly reason: TrajectoryFailure;
  /** The component to blame, if one is. */
  readonly component: number | undefined;

  constructor(
    { reason, text, component }: Explanation,
    /** Its row of the batch. */
    readonly trajectory: number,
    /** The time reached, the length that the step had come to (0 if none was accepted), and the steps accepted. */
    readonly t: number,
    readonly step: number,
    readonly steps: number,
    /** Its states at the requested times before then. */
    readonly partial: number[][],
  ) {
    const stride = step === 0 ? '' : `, with a step of ${step.toPrecision(2)}`;
    super(`odeint: trajectory ${trajectory} failed at t = ${t}${stride}: ${text}`);
    this.reason = reason;
    this.component = component;
  }
}

/** The error of a row, from its column of a report and its states [times, states]. */
export function errorOf(
  setting: Setting,
  row: number,
  column: ArrayLike<number>,
  path: ArrayLike<number>,
): TrajectoryError {
  const { clock, states } = setting;
  const outcome = Object.fromEntries(REPORTED.map((name, i) => [name, column[i]])) as Outcome;
  const list = clock.lists[clock.lists.length > 1 ? row : 0];
  const partial = list
    .map((_, i) => range(states).map((state) => path[i * states + state]))
    .filter((state) => state.every(Number.isFinite));
  const step = outcome.steps > 0 ? outcome.size * Math.abs(spanOf(list)) : 0;
  return new TrajectoryError(
    explain(outcome, setting),
    row,
    list[0] + outcome.t * spanOf(list),
    step,
    outcome.steps,
    partial,
  );
}
