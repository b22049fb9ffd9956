import { firstNotFinite, perComponent, type PerComponent } from '../system.js';
import { directSolver, type LinearSolver } from './linear-solver.js';
import { Predictor } from './predictor.js';
import type { FixedStepSystem } from './stepper.js';

const MOST_ITERATIONS = 200;
/** Below this fraction of an update, backing off further does not help. */
const LEAST_DAMPING = 2 ** -10;
/** The smallest part of a step by which a hard one is approached. */
const LEAST_STRIDE = 1 / 64;
/** An update of a smaller norm leaves the components' magnitudes as good as they were. */
const SLIGHT = 1e-3;

function largestOf(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  return largest;
}

function addScaled(from: Float64Array, factor: number, step: Float64Array, out: Float64Array): void {
  for (let i = 0; i < out.length; i++) out[i] = from[i] + factor * step[i];
}

/** Newton's method failed in the step that ends at `t`. */
export class NewtonError extends Error {
  override readonly name = 'NewtonError';

  constructor(
    method: string,
    readonly t: number,
    /** The component furthest from convergence. */
    readonly component: number,
    /** Its last update as a fraction of its scale; NaN if the right-hand side or its Jacobian was not finite. */
    readonly update: number,
  ) {
    super(
      `${method}: Newton's method failed in the step to t = ${t}: ` +
        (Number.isNaN(update)
          ? `component ${component} is not finite. Check the right-hand side there, or take smaller steps.`
          : `component ${component} still changes by ${update.toExponential(1)} of its scale. Take smaller steps, and check that the band and Jacobian are right.`),
    );
  }
}

/**
 * Solves y = base + γ·f(t, y) by a damped Newton's method. The factored Jacobian is kept, from step to step too,
 * for as long as further iterations with it look cheaper than a new one.
 */
export class Newton {
  private readonly linear: LinearSolver;
  private readonly predictor: Predictor;
  private readonly tolerance: number;
  private readonly maxUpdate: Float64Array | undefined;
  private readonly typical: Float64Array | undefined;
  private readonly scale: Float64Array;
  private readonly point: Float64Array;
  private readonly slope: Float64Array;
  /** The full update at `point`, and the one that led there. */
  private update: Float64Array;
  private previous: Float64Array;
  /** The γ of the present factors; NaN when there are none. */
  private factored = NaN;

  constructor(
    private readonly method: string,
    private readonly system: FixedStepSystem,
  ) {
    const { size, tolerance = 1e-10, scale, maxUpdate } = system;
    if (!(tolerance >= 1e-15 && tolerance < 1)) {
      throw new RangeError(`${method}: tolerance is ${tolerance}; expected at least 1e-15 and less than 1.`);
    }
    this.tolerance = tolerance;
    const spread = (name: string, value?: PerComponent) =>
      value === undefined ? undefined : Float64Array.from(perComponent(method, name, value, size));
    this.maxUpdate = spread('maxUpdate', maxUpdate);
    this.typical = spread('scale', scale);
    this.scale = new Float64Array(size);
    this.predictor = new Predictor(size);
    this.linear = system.linearSolver ?? directSolver(system);
    [this.point, this.slope, this.update, this.previous] = [0, 1, 2, 3].map(() => new Float64Array(size));
  }

  /**
   * Overwrites `y`, the state before the step, with the solution, or throws a `NewtonError` and leaves it. The search
   * starts where the earlier steps point, then from `y`, and last from the solutions for shorter steps.
   */
  solve(t: number, gamma: number, base: Float64Array, y: Float64Array): void {
    if (this.predictor.extrapolate(y, this.point) && !this.attempt(t, gamma, base, y)) return;
    this.point.set(y);
    const failure = this.attempt(t, gamma, base, y);
    if (!failure) return;

    const reached = base.slice();
    for (let share = 0, stride = 0.25; share < 1;) {
      const next = Math.min(1, share + stride);
      this.point.set(reached);
      if (!this.attempt(t, next * gamma, base, reached)) share = next;
      else if ((stride /= 4) < LEAST_STRIDE) throw failure;
    }
    y.set(reached);
  }

  /** Iterates from `point`, and writes the solution into `y` or returns why there is none. */
  private attempt(t: number, gamma: number, base: Float64Array, y: Float64Array): NewtonError | undefined {
    const { point, tolerance } = this;
    this.system.rhs(t, point, this.slope);
    let fresh = gamma !== this.factored;
    let rate = 1;
    this.rescale(gamma);
    if (fresh) this.refresh(t, gamma);
    this.findUpdate(gamma, base);
    let size = this.norm(this.update);
    for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
      // An old Jacobian that is much too stiff also gives small updates, but they do not shrink, and leave a residual.
      if (size <= tolerance && (fresh || rate <= 0.5 || size <= tolerance / 100 || this.nearlySolved(gamma, base))) {
        addScaled(point, 1, this.update, y);
        return undefined;
      }
      if (fresh && !Number.isFinite(size)) break;
      rate = this.move(t, gamma, base, size, fresh);
      fresh = !(size * rate ** (1 + this.linear.patience) <= tolerance && rate <= 0.5);
      if (!fresh && size <= SLIGHT) {
        size *= rate;
        continue;
      }
      this.rescale(gamma);
      if (fresh) {
        this.refresh(t, gamma);
        this.findUpdate(gamma, base);
      }
      size = this.norm(this.update);
    }
    return this.failure(t);
  }

  /** Follows the update, of norm `size`, as far as makes the next one smaller. Returns the ratio of the two. */
  private move(t: number, gamma: number, base: Float64Array, size: number, fresh: boolean): number {
    const { maxUpdate } = this;
    if (!Number.isFinite(size)) return NaN;
    const step = this.update;
    this.update = this.previous;
    this.previous = step;

    let damping = 1;
    if (maxUpdate) {
      for (let i = 0; i < step.length; i++) {
        if (damping * Math.abs(step[i]) > maxUpdate[i]) damping = maxUpdate[i] / Math.abs(step[i]);
      }
    }
    this.shift(t, damping);
    for (;;) {
      this.findUpdate(gamma, base);
      const rate = this.norm(this.update) / size;
      if (rate < 1 || (fresh && damping < LEAST_DAMPING)) return rate;
      if (!fresh) {
        // An old Jacobian's direction is not worth searching along.
        this.shift(t, -damping);
        return rate;
      }
      damping /= 2;
      this.shift(t, -damping);
    }
  }

  /** Moves `point` by a fraction of the previous update. */
  private shift(t: number, fraction: number): void {
    addScaled(this.point, fraction, this.previous, this.point);
    this.system.rhs(t, this.point, this.slope);
  }

  private refresh(t: number, gamma: number): void {
    this.linear.prepare(t, this.point, this.slope, this.scale, 1 / gamma);
    this.factored = gamma;
  }

  private findUpdate(gamma: number, base: Float64Array): void {
    this.linear.solve(this.residual(gamma, base, this.update));
  }

  /** Whether the residual alone, whatever the Jacobian, shows `point` to be close. It overwrites `previous`. */
  private nearlySolved(gamma: number, base: Float64Array): boolean {
    return Math.abs(gamma) * this.norm(this.residual(gamma, base, this.previous)) <= 10 * this.tolerance;
  }

  /** Writes the amount by which `point` misses the equations, over γ. */
  private residual(gamma: number, base: Float64Array, out: Float64Array): Float64Array {
    const { point, slope } = this;
    const inverse = 1 / gamma;
    for (let i = 0; i < out.length; i++) out[i] = (base[i] - point[i]) * inverse + slope[i];
    return out;
  }

  private rescale(gamma: number): void {
    const { point, scale, typical } = this;
    if (typical) {
      for (let i = 0; i < point.length; i++) {
        const magnitude = Math.abs(point[i]);
        scale[i] = magnitude > typical[i] ? magnitude : typical[i];
      }
    } else {
      // A zero state is measured by its change, and a vanishing one must leave room for a difference quotient.
      scale.fill(Math.max(largestOf(point) || Math.abs(gamma) * largestOf(this.slope) || 1, 1e-200));
    }
  }

  private norm(update: Float64Array): number {
    const { scale } = this;
    let largest = 0;
    for (let i = 0; i < update.length; i++) {
      if (Math.abs(update[i]) <= largest * scale[i]) continue;
      largest = Math.abs(update[i]) / scale[i];
      if (Number.isNaN(largest)) return Infinity;
    }
    return largest;
  }

  private failure(t: number): NewtonError {
    this.factored = NaN;
    const relative = this.update.map((value, i) => Math.abs(value) / this.scale[i]);
    const broken = [this.slope, relative].map(firstNotFinite).find((index) => index >= 0);
    if (broken !== undefined) return new NewtonError(this.method, t, broken, NaN);
    const worst = relative.reduce((best, value, i) => (value > relative[best] ? i : best), 0);
    return new NewtonError(this.method, t, worst, relative[worst]);
  }
}
