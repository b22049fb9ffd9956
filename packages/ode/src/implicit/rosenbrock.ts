import type { RosenbrockTableau } from '@pnode/engine/tableau';
import { cached } from '../cached.js';
import { Jacobian } from '../linear/jacobian.js';
import { ShiftedLU } from '../linear/lu.js';
import { copy, Rows, ZERO } from '../linear/rows.js';
import type { AdaptiveMethod, Integrator } from '../solve/integrator.js';
import type { Problem } from '../solve/problem.js';
import { allFinite, DIFFERENCE } from '../system.js';
import { unrollRosenbrock } from '../unrolled/rosenbrock.js';
import type { Kernel } from '../unrolled/source.js';
import {
  arrange,
  DRIFT,
  FIELD,
  FLOOR,
  NEXT,
  NEXT_SLOPE,
  POINT,
  RATE,
  SLOPE,
  STAGES,
  Y,
  type Plan,
} from './rosenbrock-plan.js';

class Rosenbrock implements Integrator {
  readonly y: Float64Array;
  readonly slope: Float64Array;
  readonly next: Float64Array;
  readonly polynomial: readonly Float64Array[];
  readonly errorPower: number;
  private readonly rows: Rows;
  private readonly jacobian: Jacobian;
  private readonly lu: ShiftedLU;
  /** Whether the derivatives are those at `y`, as after a rejected step; and whether a step has led to `y`. */
  private linearised = false;
  private moved = false;

  constructor(
    private readonly plan: Plan,
    private readonly problem: Problem,
    private readonly kernel: Kernel | undefined,
  ) {
    this.rows = new Rows(plan.rowCount, problem.size);
    const { views } = this.rows;
    this.y = views[Y];
    this.slope = views[SLOPE];
    this.next = views[NEXT];
    this.polynomial = views.slice(STAGES + plan.points.length);
    this.errorPower = plan.tableau.order;
    this.jacobian = new Jacobian(problem);
    this.lu = new ShiftedLU(this.jacobian.matrix);
    views.push(this.jacobian.matrix.values);
  }

  restart(): void {
    this.linearised = this.moved = false;
  }

  attempt(s: number, h: number, interpolate: boolean): number {
    const { rows, problem, plan, kernel } = this;
    const { views } = rows;
    // A first step may be far too long, and the increments for its differences with it.
    if (!this.linearised || !this.moved) this.linearise(s, h);
    const error = kernel ? kernel(problem, views, s, h, interpolate) : this.step(s, h);
    if (!(error <= problem.acceptable)) return error;

    problem.rhs(s + h, this.next, views[NEXT_SLOPE]);
    if (!allFinite(views[NEXT_SLOPE])) return NaN;
    if (!interpolate) return error;
    for (let j = 0; j < plan.dense.length; j++) rows.combine(STAGES + plan.points.length + j, ZERO, 1, plan.dense[j]);
    if (kernel) this.lu.factor(1 / (plan.tableau.gamma * h));
    return Math.max(error, this.interpolationError(s, h));
  }

  accept(): void {
    const { y, next } = this;
    const { views } = this.rows;
    for (let i = 0; i < y.length; i++) views[FLOOR][i] = this.problem.atol[i] + Math.abs(next[i] - y[i]);
    copy(next, y);
    copy(views[NEXT_SLOPE], this.slope);
    this.linearised = false;
    this.moved = true;
    this.problem.stats.stiffSteps++;
  }

  private step(s: number, h: number): number {
    const { rows, problem, lu, plan, y, next } = this;
    const { views } = rows;
    const { c, gamma } = plan.tableau;
    for (let i = 0; i < y.length; i++) views[DRIFT][i] = h * h * views[RATE][i];
    lu.factor(1 / (gamma * h));
    for (let stage = 0; stage < c.length; stage++) {
      if (stage > 0) {
        rows.combine(POINT, Y, 1, plan.points[stage]);
        problem.rhs(s + c[stage] * h, views[POINT], views[FIELD]);
      }
      rows.combine(STAGES + stage, stage > 0 ? FIELD : SLOPE, 1 / h, plan.sides[stage]);
      lu.solve(views[STAGES + stage]);
    }
    rows.combine(NEXT, Y, 1, plan.solution);
    return allFinite(next) ? problem.norm(views[STAGES + c.length - 1], y, next) : NaN;
  }

  /** Finds ∂f/∂y and ∂f/∂t. Each increment is a small part of the quantity, or of its change in a step. */
  private linearise(s: number, h: number): void {
    const { problem, y, slope } = this;
    const floor = this.rows.views[FLOOR];
    const rate = this.rows.views[RATE];
    if (!this.moved) for (let i = 0; i < y.length; i++) floor[i] = problem.atol[i] + Math.abs(h * slope[i]);
    this.jacobian.update(s, y, slope, floor);
    problem.stats.jacobians++;

    const t = problem.inside(s);
    const later = s + h * Math.min(1, DIFFERENCE * Math.sqrt(1 + Math.max(Math.abs(t), Math.abs(s)) / Math.abs(h)));
    const elapsed = problem.inside(later) - t;
    problem.rhs(later, y, rate);
    for (let i = 0; i < y.length; i++) rate[i] = rate[i] === slope[i] ? 0 : (rate[i] - slope[i]) / elapsed;
    this.linearised = true;
  }

  /**
   * A very stiff component lands on its slow path however long the step is, so the error at the end says nothing
   * about the points between. A Newton correction of the interpolant at two of them does.
   */
  private interpolationError(s: number, h: number): number {
    const { rows, problem, plan } = this;
    let worst = 0;
    for (const { theta, rise, descent } of plan.checks) {
      rows.combine(POINT, Y, 1, rise);
      problem.rhs(s + theta * h, rows.views[POINT], rows.views[FIELD]);
      rows.combine(POINT, FIELD, 1 / h, descent);
      this.lu.solve(rows.views[POINT]);
      worst = Math.max(worst, problem.norm(rows.views[POINT], this.y, this.next));
    }
    return worst;
  }
}

export function rosenbrock(tableau: RosenbrockTableau): AdaptiveMethod {
  const plan = arrange(tableau);
  const kernelFor = cached(new Map(), (size: number) => unrollRosenbrock(plan, size));
  return {
    name: tableau.name,
    start: (problem) => new Rosenbrock(plan, problem, problem.band ? undefined : kernelFor(problem.size)),
  };
}
