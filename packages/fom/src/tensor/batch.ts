import type { Device } from '@pnode/engine';
import { checkOptions } from '@pnode/engine/options';
import type { Values } from '../equation.js';
import { axesOf } from '../grid.js';
import type { Problem } from '../problem.js';
import { runOf, type Run } from '../run.js';
import { setUp, type Setup } from '../setup.js';
import { initialState } from '../state.js';

export interface BatchOptions {
  /** Such as `await openDevice('cuda')` from @pnode/tensor. Default: wasm. */
  readonly device?: Device;
}

/** 1 GB of float32 for each call of `odeint`. */
const MOST_VALUES = 250_000_000;

const layoutOf = ({ grid, schedule }: Setup) =>
  JSON.stringify([axesOf(grid).map(({ from, to, cells }) => [from, to, cells]), schedule]);

/**
 * Runs a problem whose equation is a `tensorEquation` for each of `values` at once, each run with its own steps. The
 * runs must share their grid and times. They are as `simulate` gives them, with the accuracy of float32. Throws a
 * `SimulationError` for the first run that fails.
 */
export function simulateBatch<P extends string, S extends string>(
  problem: Problem<P, S>,
  values: readonly NoInfer<Partial<Values<P | S>>>[],
  options?: BatchOptions,
): Run<P>[];
export function simulateBatch(problem: Problem, values: readonly Partial<Values>[], options: BatchOptions = {}): Run[] {
  checkOptions('simulateBatch', options, ['device']);
  const setups = values.map((own) => setUp('simulateBatch', problem, own));
  if (setups.length === 0) return [];
  const [{ caller, grid, channels, mu, shape }] = setups;
  const { solveBatch } = problem.equation({ grid, channels, mu });
  if (!solveBatch) throw new TypeError(`${caller}: the equation is not a tensorEquation. Call simulate for each run.`);
  const layout = layoutOf(setups[0]);
  const odd = setups.findIndex((setup) => layoutOf(setup) !== layout);
  if (odd >= 0) {
    throw new RangeError(
      `${caller}: run ${odd} has another grid or other times than run 0. Put it in a batch of its own.`,
    );
  }
  const initials = setups.map(initialState);
  if (setups.length * shape[0] * initials[0].length > MOST_VALUES) {
    throw new RangeError(
      `${caller}: ${setups.length} runs of shape [${shape.join(', ')}] are over the limit of ${MOST_VALUES} values. Split the batch.`,
    );
  }
  return solveBatch(setups, initials, options.device).map((snapshots, row) => runOf(setups[row], snapshots));
}
