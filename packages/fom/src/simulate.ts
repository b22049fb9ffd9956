import { storeCell } from './cell-value.js';
import type { Values } from './equation.js';
import { AXES, axesOf, cellAt, cellCount } from './grid.js';
import { isProblem, type Problem } from './problem.js';
import { setUp, type Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';
import { stepperFor } from './stepping.js';

/** One simulation: the state `u` at the times `t`, for the parameters `mu`. */
export interface Run<P extends string = string> {
  readonly mu: Values<P>;
  readonly t: Float64Array;
  /** Row-major; the first snapshot is the initial state. */
  readonly u: Float64Array;
  /** The shape of `u`: [times, (nz,) (ny,) nx, channels], or [times, states] for an ODE. */
  readonly shape: readonly number[];
  readonly channels: readonly string[];
}

/**
 * Runs a problem in float64. `values` overrides any of its parameters, inside their ranges or not, and its settings:
 * `nx`, `ny`, `nz`, `nt`, `dt`, `T`, `every` and its own. The run's `mu` holds every parameter and no setting, and its
 * arrays belong to the caller. Throws a `SimulationError` if a step does not converge or a value is not finite.
 */
export function simulate<P extends string, S extends string>(
  problem: Problem<P, S>,
  values?: NoInfer<Partial<Values<P | S>>>,
): Run<P>;
export function simulate(problem: Problem, values: Partial<Values> = {}): Run {
  if (!isProblem(problem)) throw new TypeError('simulate: the first argument must be a problem made by defineProblem.');
  const caller = `simulate(${problem.name})`;
  const setup = setUp(caller, problem, values);
  const { schedule, shape, grid, channels, mu } = setup;
  const { nt, dt, every } = schedule;

  const state = initialState(caller, problem, setup);
  const system = problem.equation({ grid, channels, mu });
  const step = stepperFor(caller, setup, problem.time, system, state.length);
  const u = new Float64Array(shape[0] * state.length);
  u.set(state);
  for (let n = 1; n <= nt; n++) {
    step((n - 1) * dt, state);
    checkState(caller, setup, n * dt, state, 'Take a smaller dt or an implicit method, and check the equation.');
    if (n % every === 0) u.set(state, (n / every) * state.length);
  }
  const t = Float64Array.from({ length: shape[0] }, (_, n) => n * every * dt);
  return { mu: setup.parameters, t, u, shape, channels: [...channels] };
}

function initialState(caller: string, problem: Problem, setup: Setup): Float64Array {
  const axes = axesOf(setup.grid);
  const cells = cellCount(axes);
  const channels = setup.channels.length;
  const signature = `initial(${[...AXES.slice(0, axes.length), 'mu'].join(', ')})`;
  const source = `${caller}: ${signature}`;
  const state = new Float64Array(cells * channels);
  for (let cell = 0; cell < cells; cell++) {
    const centre = cellAt(axes, cell).map((index, i) => axes[i].centres[index]);
    storeCell(source, problem.initial(centre, setup.mu), state, cell, channels);
  }
  checkState(caller, setup, 0, state, `Check what ${signature} returns there.`);
  return state;
}

function checkState(caller: string, setup: Setup, t: number, state: Float64Array, remedy: string): void {
  for (let component = 0; component < state.length; component++) {
    if (Number.isFinite(state[component])) continue;
    throw new SimulationError(caller, setup, { t, component, problem: `the solution is ${state[component]}`, remedy });
  }
}
