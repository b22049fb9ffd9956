import type { Tableau } from '@pnode/engine';
import { cached } from '../cached.js';
import { copy, Rows, ZERO } from '../linear/rows.js';
import { allFinite } from '../system.js';
import type { Integrator } from '../solve/integrator.js';
import type { Problem } from '../solve/problem.js';
import { unrollRungeKutta } from '../unrolled/runge-kutta.js';
import type { Kernel } from '../unrolled/source.js';
import { ERROR, NEXT, planOf, POINT, STAGES, Y, type Plan } from './plan.js';

const kernelsOf = /* @__PURE__ */ cached(new WeakMap<Plan, (size: number) => Kernel | undefined>(), (plan: Plan) =>
  cached(new Map(), (size: number) => unrollRungeKutta(plan, size)),
);

/** The stages of an explicit Runge–Kutta method, on any system. */
export class Stages {
  readonly y: Float64Array;
  readonly slope: Float64Array;
  readonly next: Float64Array;
  protected readonly plan: Plan;
  protected readonly rows: Rows;

  constructor(
    tableau: Tableau,
    private readonly system: Pick<Problem, 'rhs' | 'size'>,
  ) {
    this.plan = planOf(tableau);
    this.rows = new Rows(STAGES + this.plan.c.length + this.plan.dense.length, system.size);
    this.y = this.rows.views[Y];
    this.next = this.rows.views[NEXT];
    this.slope = this.rows.views[STAGES];
  }

  /** Sets `next` from `y` and `slope`. */
  advance(t: number, h: number): void {
    const { plan } = this;
    this.evaluate(1, plan.end, t, h);
    this.rows.combine(NEXT, Y, h, plan.a[plan.end]);
  }

  protected evaluate(first: number, limit: number, t: number, h: number): void {
    const { rows, system } = this;
    const { a, c } = this.plan;
    const { views } = rows;
    for (let stage = first; stage < limit; stage++) {
      rows.combine(POINT, Y, h, a[stage]);
      system.rhs(t + c[stage] * h, views[POINT], views[STAGES + stage]);
    }
  }
}

export class RungeKutta extends Stages implements Integrator {
  readonly errorPower: number;
  readonly polynomial: readonly Float64Array[];
  private readonly nextSlope: Float64Array;
  private readonly kernel: Kernel | undefined;

  constructor(
    tableau: Tableau,
    private readonly problem: Problem,
  ) {
    super(tableau, problem);
    this.errorPower = 1 + Math.min(tableau.order, tableau.error?.order ?? tableau.order);
    this.polynomial = this.rows.views.slice(STAGES + this.plan.c.length);
    this.kernel = kernelsOf(this.plan)(problem.size);
    this.nextSlope = this.rows.views[STAGES + this.plan.end];
  }

  restart(): void {}

  attempt(s: number, h: number, interpolate: boolean): number {
    const { plan, rows, problem, kernel } = this;
    const error = kernel ? kernel(problem, rows.views, s, h, interpolate) : this.step(s, h);
    if (!interpolate || !(error <= problem.acceptable)) return error;

    this.evaluate(plan.needed, plan.c.length, s, h);
    for (let j = 0; j < plan.dense.length; j++) {
      rows.combine(STAGES + plan.c.length + j, ZERO, h, plan.dense[j]);
      if (!allFinite(this.polynomial[j])) return NaN;
    }
    return error;
  }

  accept(): void {
    copy(this.next, this.y);
    copy(this.nextSlope, this.slope);
  }

  private step(s: number, h: number): number {
    const { plan, rows, problem, next, nextSlope } = this;
    this.advance(s, h);
    problem.rhs(s + h, next, nextSlope);
    this.evaluate(plan.end + 1, plan.needed, s, h);
    if (!allFinite(next) || !allFinite(nextSlope)) return NaN;
    rows.combine(ERROR, ZERO, h, plan.error);
    return problem.norm(rows.views[ERROR], this.y, next);
  }
}
