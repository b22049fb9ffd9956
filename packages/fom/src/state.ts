import { storeCell } from './cell-value.js';
import { AXES, axesOf, cellAt, cellCount } from './grid.js';
import type { Setup } from './setup.js';
import { SimulationError } from './simulation-error.js';

/** Comparing with it is the quickest test that a value is finite. */
const LIMIT = Infinity;

/** A run's state at t = 0, checked. */
export function initialState(setup: Setup): Float64Array {
  const axes = axesOf(setup.grid);
  const cells = cellCount(axes);
  const channels = setup.channels.length;
  const signature = `initial(${[...AXES.slice(0, axes.length), 'mu'].join(', ')})`;
  const source = `${setup.caller}: ${signature}`;
  const state = new Float64Array(cells * channels);
  for (let cell = 0; cell < cells; cell++) {
    const centre = cellAt(axes, cell).map((index, i) => axes[i].centres[index]);
    storeCell(source, setup.problem.initial(centre, setup.mu), state, cell, channels);
  }
  stateChecker(setup, `Check the parameters, and what ${signature} returns there.`)(0, state);
  return state;
}

/** Makes a function that throws a `SimulationError` at a state that is not finite or not physical. */
export function stateChecker(
  setup: Setup,
  remedy = 'Take a smaller dt or an implicit method, and check the equation.',
): (t: number, state: Float64Array) => void {
  const { unphysical } = setup.problem;
  const w = new Float64Array(setup.channels.length);
  return (t, state) => {
    for (let component = 0; component < state.length; component++) {
      if (Math.abs(state[component]) < LIMIT) continue;
      throw new SimulationError(setup, { t, component, problem: `the solution is ${state[component]}`, remedy });
    }
    if (!unphysical) return;
    for (let component = 0; component < state.length; component += w.length) {
      for (let c = 0; c < w.length; c++) w[c] = state[component + c];
      const problem = unphysical(w, setup.mu);
      if (problem) throw new SimulationError(setup, { t, component, problem, remedy, wholeCell: true });
    }
  };
}

/** The component of greatest magnitude, which is where to look when nothing else says where a run went wrong. */
export function largestComponent(state: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 1; i < state.length; i++) if (Math.abs(state[i]) > Math.abs(state[largest])) largest = i;
  return largest;
}
