import type { Tableau } from '@pnode/engine';
import { firstNotFinite } from '../system.js';
import type { Integrator } from './integrator.js';
import type { Problem } from './problem.js';
import type { Diagnosis } from './result.js';
import { FastestRate, NEAR_LIMIT, stabilityLimit } from './stiffness.js';

/** The square of a value beyond this soon overflows. */
const HUGE = 1e100;

/** Why the step from `s` failed and cannot be made smaller. `error` is that step's. */
export function whyStalled({ y, slope, next }: Integrator, s: number, error: number, fixed: boolean): Diagnosis {
  // Near a pole, the time in which a component doubles is a vanishing part of the time that has passed.
  const growing = y.findIndex(
    (value, i) => Math.abs(value) > HUGE || (!fixed && value !== 0 && (slope[i] * s) / value > 1e9),
  );
  if (growing >= 0) {
    const remedy = fixed
      ? 'dt may be too long for the method to be stable.'
      : 'End the solve earlier, or stop it with an event.';
    const message = `the solution blows up: component ${growing} has reached ${y[growing].toPrecision(3)}. ${remedy}`;
    return { reason: 'blowUp', message, component: growing };
  }
  if (Number.isNaN(error)) {
    const broken = firstNotFinite(next);
    const message = `${broken < 0 ? 'the slope' : `component ${broken}`} becomes NaN or infinite. Check that the right-hand side is defined where the solution is going${fixed ? ', or reduce dt' : ''}.`;
    return { reason: 'notFinite', message, component: broken < 0 ? undefined : broken };
  }
  const message =
    'the step is too small for float64 and still misses the tolerance. The right-hand side may be singular here; if it jumps, declare the time in jumps.';
  return { reason: 'stepTooSmall', message };
}

/** Why the steps ran out at `s`. `explicit` is the method, if it is an adaptive tableau. */
export function whyExhausted(
  problem: Problem,
  integrator: Integrator,
  explicit: Tableau | undefined,
  s: number,
  size: number,
): Diagnosis {
  const spent = `${problem.stats.steps + problem.stats.rejected} steps`;
  if (explicit && size * new FastestRate(problem).estimate(s, integrator) > NEAR_LIMIT * stabilityLimit(explicit)) {
    const message = `the problem is stiff: stability has held ${explicit.name} back for ${spent}. Use the default method or rodas5p.`;
    return { reason: 'stiff', message };
  }
  return {
    reason: 'tooManySteps',
    message: `${spent} were not enough. Raise maxSteps, loosen the tolerances, or declare any jumps.`,
  };
}
