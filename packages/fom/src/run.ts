import type { Values } from './equation.js';
import { axesOf, cellAt, cellCount } from './grid.js';
import { timesOf, type Setup } from './setup.js';
import { stateChecker } from './state.js';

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

/** An empty run, and a function that fills in its next snapshot from a state. */
export function recorderFor(setup: Setup): { run: Run; record: (state: Float64Array) => void } {
  const { problem, shape, mu } = setup;
  const cells = keptCells(setup);
  const u = new Float64Array(shape[0] * cells.length * problem.channels.length);
  const run = { mu: setup.parameters, t: timesOf(setup), u, shape, channels: [...problem.channels] };
  const toChannels = problem.unknowns?.toChannels;
  const w = new Float64Array(setup.channels.length);
  const out = toChannels ? new Float64Array(problem.channels.length) : w;
  let filled = 0;
  const record = (state: Float64Array) => {
    if (!toChannels && state.length === cells.length * w.length) {
      u.set(state, filled);
      filled += state.length;
      return;
    }
    let at = filled;
    for (let i = 0; i < cells.length; i++) {
      for (let c = 0; c < w.length; c++) w[c] = state[cells[i] * w.length + c];
      toChannels?.(w, out, mu);
      for (let c = 0; c < out.length; c++) u[at++] = out[c];
    }
    filled = at;
  };
  return { run, record };
}

/** The run of states that were all found at once, each checked. */
export function runOf(setup: Setup, snapshots: readonly ArrayLike<number>[]): Run {
  const { run, record } = recorderFor(setup);
  const check = stateChecker(setup);
  const state = new Float64Array(snapshots[0].length);
  snapshots.forEach((snapshot, n) => {
    state.set(snapshot);
    check(run.t[n], state);
    record(state);
  });
  return run;
}

/** Where the cells that a run stores are in the state. */
function keptCells({ grid, shape }: Setup): Int32Array {
  const axes = axesOf(grid);
  const kept = axes.map((axis, i) => ({ ...axis, cells: shape[axes.length - i] }));
  const strides = axes.map(({ cells }, i) => (cells / kept[i].cells) * cellCount(axes.slice(0, i)));
  return Int32Array.from({ length: cellCount(kept) }, (_, cell) =>
    cellAt(kept, cell).reduce((position, index, i) => position + index * strides[i], 0),
  );
}
