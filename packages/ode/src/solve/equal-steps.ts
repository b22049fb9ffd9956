import type { FixedStepMethod, Stepper } from '../implicit/stepper.js';
import { copy } from '../linear/rows.js';
import { allFinite } from '../system.js';
import type { Integrator } from './integrator.js';
import type { Problem } from './problem.js';

/** Lets `solve` drive a fixed-step scheme. It interpolates linearly, which is as accurate as a second-order scheme. */
export class EqualSteps implements Integrator {
  readonly y: Float64Array;
  readonly slope: Float64Array;
  readonly next: Float64Array;
  readonly polynomial: readonly Float64Array[];
  readonly errorPower = 1;
  private step: Stepper | undefined;

  constructor(
    private readonly method: FixedStepMethod,
    private readonly problem: Problem,
  ) {
    const vector = (): Float64Array => new Float64Array(problem.size);
    [this.y, this.slope, this.next, this.polynomial] = [vector(), vector(), vector(), [vector()]];
  }

  restart(): void {
    this.step = undefined;
  }

  attempt(s: number, h: number): number {
    const { problem, y, next } = this;
    const { size, band, jacobian } = problem;
    this.step ??= this.method.stepper({ rhs: problem.rhs.bind(problem), size, band, jacobian }, h);
    copy(y, next);
    this.step(s, next);
    for (let i = 0; i < size; i++) this.polynomial[0][i] = next[i] - y[i];
    return allFinite(next) ? 0 : NaN;
  }

  accept(): void {
    copy(this.next, this.y);
    this.problem.stats.stiffSteps++;
  }
}
