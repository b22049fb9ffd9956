import { RungeKutta } from '../explicit/runge-kutta.js';
import { MOST_ENTRIES } from '../linear/matrix.js';
import { copy } from '../linear/rows.js';
import { princeDormand8 } from '../methods/prince-dormand.js';
import { rodas5p } from '../methods/rodas5p.js';
import type { AdaptiveMethod, Integrator } from './integrator.js';
import type { Problem } from './problem.js';
import { FastestRate, NEAR_LIMIT, stabilityLimit } from './stiffness.js';

/** Attempts between looks at the stiffness: the least, and the most when the answer is in no doubt. */
const OFTEN = 5;
const SELDOM = 40;

const LIMIT = /* @__PURE__ */ stabilityLimit(princeDormand8);

/** About how many explicit steps cost as much as a stiff one, for a field of a few operations for each component. */
function stiffCost({ size, band }: Problem): number {
  const lower = Math.min(size, band?.lower ?? size / 2);
  const width = Math.min(size, band ? 2 * band.lower + band.upper + 1 : size);
  if (size * Math.max(width, band ? band.lower + band.upper + 1 : 0) > MOST_ENTRIES) return Infinity;
  // Operations for each component: the stiff step's stages, its Jacobian and substitutions, and its factors.
  return (150 + 20 * width + lower * width) / 220;
}

/** Steps with the explicit pair while accuracy sets its step size, and with the stiff method while that pays. */
class Switching implements Integrator {
  private active: Integrator;
  private readonly explicit: Integrator;
  private stiff: Integrator | undefined;
  private rate: FastestRate | undefined;
  private readonly cost: number;
  private interval = OFTEN;
  private countdown = 2 * OFTEN;
  /** Looks in a row that favoured the other method, and how many it takes to leave the explicit one. */
  private votes = 0;
  private patience: number;
  /** Whether the present spell of the stiff method has yet been the cheaper choice. */
  private paid = false;

  constructor(private readonly problem: Problem) {
    this.active = this.explicit = new RungeKutta(princeDormand8, problem);
    this.cost = stiffCost(problem);
    // A trial of the stiff method waits until as much has been spent at the stability limit as the trial will cost.
    this.patience = Math.max(2, 2 * this.cost);
  }

  get y(): Float64Array {
    return this.active.y;
  }
  get slope(): Float64Array {
    return this.active.slope;
  }
  get next(): Float64Array {
    return this.active.next;
  }
  get polynomial(): readonly Float64Array[] {
    return this.active.polynomial;
  }
  get errorPower(): number {
    return this.active.errorPower;
  }

  restart(): void {
    this.active.restart();
  }

  attempt(s: number, h: number, interpolate: boolean): number {
    if (--this.countdown === 0) this.look(s, Math.abs(h));
    return this.active.attempt(s, h, interpolate);
  }

  accept(): void {
    this.active.accept();
  }

  private look(s: number, size: number): void {
    this.rate ??= new FastestRate(this.problem);
    // The explicit steps that stability alone would demand in place of this one.
    const demand = (size * this.rate.estimate(s, this.active)) / LIMIT;
    const isExplicit = this.active === this.explicit;
    const doubt = isExplicit ? demand / NEAR_LIMIT : Math.max(1, this.cost) / demand;
    this.votes = doubt > 1 ? this.votes + 1 : 0;
    this.paid ||= !isExplicit && doubt <= 1;
    this.interval = doubt > 0.8 ? OFTEN : Math.min(2 * this.interval, SELDOM);
    this.countdown = this.interval;

    if (isExplicit && this.votes >= this.patience) {
      this.change((this.stiff ??= rodas5p.start(this.problem)));
    } else if (!isExplicit && this.votes >= 3) {
      if (!this.paid) this.patience *= 2;
      this.change(this.explicit);
    }
  }

  private change(other: Integrator): void {
    copy(this.y, other.y);
    copy(this.slope, other.slope);
    other.restart();
    this.active = other;
    this.votes = 0;
    this.paid = false;
    this.problem.stats.switches++;
  }
}

/**
 * The default method. It starts with `princeDormand8`, and changes to `rodas5p` and back as the stiffness changes.
 */
export const automatic: AdaptiveMethod = { name: 'automatic', start: (problem) => new Switching(problem) };
