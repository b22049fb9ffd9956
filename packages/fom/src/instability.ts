import type { Rhs, Stepper } from '@pnode/ode/float64';
import type { Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';
import { largestComponent } from './state.js';

/** A step is examined whenever the state has grown by this factor since the last one that was. */
const GROWTH = 4;
/** One or two unresolved steps may be a source that switches on. */
const STRIKES = 3;

/**
 * Guards an explicit stepper against growth that comes from the method and not from the equation, which would otherwise
 * pass unseen in a run that ends before it overflows. True growth agrees with the trapezoid rule on the slopes at the
 * step's two ends; growth from too long a step misses it by about the whole change.
 */
export function watchingStability(setup: Setup, rhs: Rhs, size: number, dt: number, step: Stepper): Stepper {
  const [before, slopeBefore, slopeAfter] = [0, 1, 2].map(() => new Float64Array(size));
  let mark = 0;
  let strikes = 0;
  return (t, u) => {
    before.set(u);
    step(t, u);
    const component = largestComponent(u);
    if (!(Math.abs(u[component]) > GROWTH * mark)) return;
    mark = Math.abs(u[component]);

    rhs(t, before, slopeBefore);
    rhs(t + dt, u, slopeAfter);
    let change = 0;
    let miss = 0;
    for (let i = 0; i < size; i++) {
      change += Math.abs(u[i] - before[i]);
      miss += Math.abs(u[i] - before[i] - (dt * (slopeBefore[i] + slopeAfter[i])) / 2);
    }
    strikes = miss > change / 2 ? strikes + 1 : 0;
    if (strikes < STRIKES) return;
    const problem = `the steps are unstable, and the solution has grown to ${u[component].toPrecision(3)}`;
    throw new SimulationError(setup, {
      t: t + dt,
      component,
      problem,
      remedy: 'Take a smaller dt or an implicit method.',
    });
  };
}
