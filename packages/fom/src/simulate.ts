import { adaptiveSnapshots } from './adaptive.js';
import type { Values } from './equation.js';
import type { Problem } from './problem.js';
import { recorderFor, runOf, type Run } from './run.js';
import { setUp, timesOf } from './setup.js';
import { initialState, stateChecker } from './state.js';
import { stepperFor } from './stepping.js';

/**
 * Runs a problem in float64. `values` overrides any of its parameters, inside their ranges or not, and its settings:
 * `nx`, `ny`, `nz`, `nt`, `dt`, `T`, `every` and its own. The run's `mu` holds every parameter and no setting, and its
 * arrays belong to the caller. Throws a `SimulationError` if a step does not converge, or if the state becomes
 * unstable, unphysical or not finite.
 */
export function simulate<P extends string, S extends string>(
  problem: Problem<P, S>,
  values?: NoInfer<Partial<Values<P | S>>>,
): Run<P>;
export function simulate(problem: Problem, values: Partial<Values> = {}): Run {
  const setup = setUp('simulate', problem, values);
  const { grid, channels, mu } = setup;
  const { nt, dt, every } = setup.schedule;
  const state = initialState(setup);
  const system = problem.equation({ grid, channels, mu });
  if (system.solveBatch) return runOf(setup, system.solveBatch([setup], [state])[0]);
  const step = stepperFor(setup, system, state.length, dt);
  if (!step) return runOf(setup, adaptiveSnapshots(setup, system, state, timesOf(setup)));

  const check = stateChecker(setup);
  const { run, record } = recorderFor(setup);
  record(state);
  for (let n = 1; n <= nt; n++) {
    step((n - 1) * dt, state);
    check(n * dt, state);
    if (n % every === 0) record(state);
  }
  return run;
}
