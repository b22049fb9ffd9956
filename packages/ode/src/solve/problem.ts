import type { Band, JacobianFunction, Rhs, System } from '../system.js';

/** The work that a solve has done. */
export interface SolveStats {
  /** Accepted steps, of which `stiffSteps` were implicit. */
  steps: number;
  stiffSteps: number;
  rejected: number;
  /** Calls of the right-hand side, including those that estimate Jacobians. */
  evaluations: number;
  /** Jacobians formed by an adaptive stiff method. */
  jacobians: number;
  /** Changes between the explicit and the stiff method. */
  switches: number;
}

/** A float just past `t` on the way to `other`. */
function nudge(t: number, other: number): number {
  const distance = Math.max(Math.abs(t) * Number.EPSILON, Number.MIN_VALUE);
  return Math.abs(other - t) > distance ? t + Math.sign(other - t) * distance : t;
}

/**
 * The user's system as the methods see it: on one smooth piece of time, with a clock `s` that reads zero at the
 * start of the piece. So steps keep their precision however far from zero the user's times are.
 */
export class Problem implements System {
  readonly stats: SolveStats = { steps: 0, stiffSteps: 0, rejected: 0, evaluations: 0, jacobians: 0, switches: 0 };
  readonly size: number;
  readonly jacobian: JacobianFunction | undefined;
  /** The user's times at the two ends of the piece, and the clock's reading at the second. */
  from = NaN;
  to = NaN;
  span = NaN;
  /** The times between which the field may be called. */
  earliest = NaN;
  latest = NaN;

  constructor(
    readonly field: Rhs,
    readonly rtol: readonly number[],
    readonly atol: readonly number[],
    /** The largest error, in units of the tolerance, at which a step is kept: 1, or no limit if steps are fixed. */
    readonly acceptable: number,
    readonly band: Band | undefined,
    jacobian: JacobianFunction | undefined,
  ) {
    this.size = atol.length;
    this.jacobian = jacobian && ((s, y, out) => jacobian(this.inside(s), y, out));
  }

  /** Moves to the next piece. At a jump the field is called just inside the piece, so `<` and `<=` both work in it. */
  enter(from: number, to: number, jumpAtStart: boolean, jumpAtEnd: boolean): void {
    const first = jumpAtStart ? nudge(from, to) : from;
    const last = jumpAtEnd ? nudge(to, from) : to;
    this.from = from;
    this.to = to;
    this.span = to - from;
    this.earliest = Math.min(first, last);
    this.latest = Math.max(first, last);
  }

  /** The user's time when the clock reads `s`. */
  time(s: number): number {
    const { from, to, span } = this;
    return s === span ? to : span < 0 ? Math.max(from + s, to) : Math.min(from + s, to);
  }

  /** The time to give the field and its Jacobian: rounding never takes it out of the piece. */
  inside(s: number): number {
    const t = this.from + s;
    return t < this.earliest ? this.earliest : t > this.latest ? this.latest : t;
  }

  rhs(s: number, y: Float64Array, dy: Float64Array): void {
    const { field } = this;
    this.stats.evaluations++;
    field(this.inside(s), y, dy);
  }

  /** The root mean square of `error` in units of the tolerance, over a step from `y` to `next`. */
  norm(error: Float64Array, y: Float64Array, next: Float64Array): number {
    const { rtol, atol, size } = this;
    let sum = 0;
    for (let i = 0; i < size; i++) {
      const before = Math.abs(y[i]);
      const after = Math.abs(next[i]);
      const scaled = error[i] / (atol[i] + rtol[i] * (before > after ? before : after));
      sum += scaled * scaled;
    }
    return Math.sqrt(sum / size);
  }
}
