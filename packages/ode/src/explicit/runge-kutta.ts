import type { Tableau } from '@pnode/engine';
import type { System } from '../system.js';

/** The stages of an explicit Runge–Kutta method on one system. */
export class RungeKutta {
  readonly y: Float64Array;
  readonly next: Float64Array;
  readonly slope: Float64Array;
  private readonly stages: Float64Array[];

  constructor(
    private readonly tableau: Tableau,
    private readonly system: System,
  ) {
    this.y = new Float64Array(system.size);
    this.next = new Float64Array(system.size);
    this.stages = tableau.c.map(() => new Float64Array(system.size));
    this.slope = this.stages[0];
  }

  /** Sets `next` from `y` and its `slope`. */
  advance(t: number, h: number, end: number): void {
    const { a, b, c } = this.tableau;
    for (let s = 1; s < c.length; s++) {
      this.combine(a[s], h);
      this.system.rhs(c[s] === 1 ? end : t + c[s] * h, this.next, this.stages[s]);
    }
    this.combine(b, h);
  }

  private combine(weights: readonly number[], h: number): void {
    const { next } = this;
    next.set(this.y);
    weights.forEach((weight, s) => {
      const stage = this.stages[s];
      if (weight !== 0) for (let i = 0; i < next.length; i++) next[i] += h * weight * stage[i];
    });
  }
}
