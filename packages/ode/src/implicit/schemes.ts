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

/**
 * yⁿ = (4yⁿ⁻¹ − yⁿ⁻²)/3 + (2dt/3)·f(tⁿ, yⁿ), after a first step of backward Euler: second order, and stable at any
 * step. Throws `NewtonError` if a step cannot be solved.
 */
export const bdf2: FixedStepMethod = {
  name: 'bdf2',
  stepper(system, dt) {
    const newton = new Newton('bdf2', system);
    const [base, before, start] = [0, 1, 2].map(() => new Float64Array(system.size));
    let started = false;
    return (t, y) => {
      start.set(y);
      if (started) {
        for (let i = 0; i < y.length; i++) base[i] = (4 * y[i] - before[i]) / 3;
        newton.solve(t + dt, (2 * dt) / 3, base, y);
      } else {
        newton.solve(t + dt, dt, y, y);
      }
      before.set(start);
      started = true;
    };
  },
};
