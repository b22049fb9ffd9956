import type { Integrator } from './integrator.js';
import type { Problem } from './problem.js';

const SAFETY = 0.85;
const MOST_SHRINK = 0.2;
const MOST_GROWTH = 8;
/** Smaller errors say little about the next step's. */
const LEAST_ERROR = 1e-10;
const LEAST_REMEMBERED = Math.log(1e-3);

/**
 * Chooses step sizes by proportional–integral control, which damps oscillation at the edge of stability, held back by
 * Gustafsson's prediction where the error is climbing, which spares rejections on the way into a sharp turn.
 */
export class Controller {
  private lastLog = NaN;
  private lastSize = NaN;
  private rejected = false;

  /** The size to try after a step that was kept. */
  afterAccepting(size: number, error: number, power: number): number {
    const log = Math.log(error > LEAST_ERROR ? error : LEAST_ERROR) / power;
    let factor: number;
    if (Number.isNaN(this.lastLog)) {
      factor = Math.exp(-log);
    } else {
      const steady = Math.exp(0.2 * this.lastLog - 0.85 * log);
      const predicted = (size / this.lastSize) * Math.exp(this.lastLog - 2 * log);
      factor = steady < predicted ? steady : predicted;
    }
    const most = this.rejected ? 1 : MOST_GROWTH;
    this.lastLog = Math.max(log, LEAST_REMEMBERED / power);
    this.lastSize = size;
    this.rejected = false;
    return size * Math.max(MOST_SHRINK, Math.min(most, SAFETY * factor));
  }

  /** The size to try after a step that was not. A NaN shrinks it as far as is allowed. */
  afterRejecting(size: number, error: number, power: number): number {
    this.rejected = true;
    return size * Math.max(MOST_SHRINK, SAFETY * Math.exp(-Math.log(error) / power) || 0);
  }
}

/**
 * A first step size, from the state, its slope and a difference estimate of its curvature (after Hairer, Nørsett and
 * Wanner, Solving Ordinary Differential Equations I, section II.4), in a form that does not depend on the unit of time.
 */
export function firstStepSize(
  problem: Problem,
  { y, slope, next, polynomial, errorPower }: Integrator,
  wanted: number | undefined,
): number {
  const span = Math.abs(problem.span);
  const magnitude = problem.norm(y, y, y);
  const speed = problem.norm(slope, y, y);
  const horizon = Math.min(span, magnitude > 1 ? magnitude / speed : 1e-3 * span);
  const probe = 0.01 * horizon * Math.sign(problem.span);
  // Nothing has been attempted yet, so the integrator's outputs are free to hold the probe.
  const change = polynomial[0];
  for (let i = 0; i < y.length; i++) next[i] = y[i] + probe * slope[i];
  problem.rhs(probe, next, change);
  for (let i = 0; i < y.length; i++) change[i] -= slope[i];
  const variation = horizon * Math.max(speed, 100 * problem.norm(change, y, y));
  const estimate = horizon * Math.min(1, variation ** (-1 / errorPower)) || 1e-6 * span;
  // Far beyond the estimate, an error estimate can vanish by chance: Bogacki and Shampine's does at hλ = −1.
  return wanted === undefined ? estimate : Math.min(wanted, MOST_GROWTH * estimate);
}
