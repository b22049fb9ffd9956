import { Newton } from './newton.js';
import type { FixedStepMethod } from './stepper.js';

/** yⁿ = yⁿ⁻¹ + dt·f(tⁿ, yⁿ): first order, and stable at any step. Throws `NewtonError` if a step cannot be solved. */
export const backwardEuler: FixedStepMethod = {
  name: 'backwardEuler',
  stepper(system, dt) {
    const newton = new Newton('backwardEuler', system);
    return (t, y) => newton.solve(t + dt, dt, y, y);
  },
};

/** out = (4y − before)/3, in a form that leaves a steady state as it is. */
function continueLine(before: Float64Array, y: Float64Array, out: Float64Array): void {
  for (let i = 0; i < y.length; i++) out[i] = y[i] + (y[i] - before[i]) * (1 / 3);
}

/**
 * yⁿ = (4yⁿ⁻¹ − yⁿ⁻²)/3 + (2dt/3)·f(tⁿ, yⁿ), after a first step of backward Euler: second order, and stable at any
 * step. Throws `NewtonError` if a step cannot be solved.
 */
export const bdf2: FixedStepMethod = {
  name: 'bdf2',
  stepper(system, dt) {
    const newton = new Newton('bdf2', system);
    const base = new Float64Array(system.size);
    let [before, start] = [0, 1].map(() => new Float64Array(system.size));
    let started = false;
    return (t, y) => {
      start.set(y);
      if (started) {
        continueLine(before, y, base);
        newton.solve(t + dt, (2 * dt) / 3, base, y);
      } else {
        newton.solve(t + dt, dt, y, y);
      }
      [before, start] = [start, before];
      started = true;
    };
  },
};
