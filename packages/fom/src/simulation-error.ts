import type { Values } from './equation.js';
import { AXES, axesOf, cellAt } from './grid.js';
import type { Setup } from './setup.js';

/** Where a run broke down, and how. */
export interface Breakdown {
  readonly t: number;
  /** The place in the state. */
  readonly component: number;
  readonly problem: string;
  readonly remedy: string;
  /** Whether the cell as a whole is at fault, so that the message names no channel. */
  readonly wholeCell?: boolean;
}

/** A run that could not go on: a step did not converge, or the state is not finite, unstable or unphysical. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';
  /** The run's parameters. */
  readonly mu: Values;
  /** The end of the step that failed. */
  readonly t: number;
  /** The cell's indices along x, y and z, as far as there are axes. */
  readonly cell: readonly number[];
  readonly channel: string;

  constructor({ caller, parameters, grid, channels }: Setup, breakdown: Breakdown, options?: ErrorOptions) {
    const { t, component, problem, remedy, wholeCell } = breakdown;
    const axes = axesOf(grid);
    const cell = cellAt(axes, Math.floor(component / channels.length));
    const channel = channels[component % channels.length];
    const values = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
    const centre = cell.map((index, i) => `${AXES[i]} = ${Number(axes[i].centres[index].toPrecision(6))}`);
    const places = [
      ...(cell.length > 0 ? [`cell ${cell.join(', ')} (${centre.join(', ')})`] : []),
      ...(wholeCell ? [] : [`${cell.length > 0 ? 'channel' : 'state'} "${channel}"`]),
    ];
    super(
      `${caller}${values.length > 0 ? ` with ${values.join(', ')}` : ''}: ${problem} ` +
        `at t = ${Number(t.toPrecision(12))}${places.length > 0 ? ` in ${places.join(', ')}` : ''}. ${remedy}`,
      options,
    );
    this.mu = parameters;
    this.t = t;
    this.cell = cell;
    this.channel = channel;
  }
}
