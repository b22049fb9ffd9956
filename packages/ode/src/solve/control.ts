import type { Integrator } from './integrator.js';
import type { Problem } from './problem.js';
import { roughExp2, roughLog2 } from './rough-power.js';

// Factors of the step size are handled as their logarithms to base 2.
const SAFETY = Math.log2(0.85);
const MOST_SHRINK = Math.log2(0.2);
const MOST_GROWTH = 3;
/** A smaller error says little about the next step's. */
const LEAST_REMEMBERED = Math.log2(1e-3);

/**
 * Chooses step sizes by proportional–integral control, which damps oscillation at the edge of stability, held back by
 * Gustafsson's prediction where the error is climbing, which spares rejections on the way into a sharp turn.
 */
export class Controller {
  /** The last accepted step's size (0 before there is one), and the logarithm of its error. */
  private lastSize = 0;
  private lastLog = 0;
  private mostGrowth = MOST_GROWTH;

  /** The size to try after a step that was kept. */
  afterAccepting(size: number, error: number, power: number): number {
    const { lastLog, lastSize, mostGrowth } = this;
    const log = roughLog2(error);
    const weight = 1 / power;
    let change = -log * weight;
    if (lastSize > 0) {
      const steady = (0.2 * lastLog - 0.85 * log) * weight;
      const predicted = roughLog2(size / lastSize) + (lastLog - 2 * log) * weight;
      change = steady < predicted ? steady : predicted;
    }
    change += SAFETY;
    this.lastLog = log > LEAST_REMEMBERED ? log : LEAST_REMEMBERED;
    this.lastSize = size;
    this.mostGrowth = MOST_GROWTH;
    return size * roughExp2(change > mostGrowth ? mostGrowth : change < MOST_SHRINK ? MOST_SHRINK : change);
  }

  /** The size to try after a step that was not. A NaN shrinks it as far as is allowed. */
  afterRejecting(size: number, error: number, power: number): number {
    this.mostGrowth = 0;
    return size * roughExp2(error > 1 ? Math.max(MOST_SHRINK, SAFETY - roughLog2(error) / power) : MOST_SHRINK);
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
  return wanted === undefined ? estimate : Math.min(wanted, 2 ** MOST_GROWTH * estimate);
}
