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
}

/** A run that could not go on: a step did not converge, or a value is not finite. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';
  /** The run's parameters. */
  readonly mu: Values;
  /** The end of the step that failed. */
  readonly t: number;
  /** The cell's indices along x, y and z, as far as there are axes. */
  readonly cell: readonly number[];
  readonly channel: string;

  constructor(caller: string, { parameters, grid, channels }: Setup, breakdown: Breakdown, options?: ErrorOptions) {
    const { t, component, problem, remedy } = breakdown;
    const axes = axesOf(grid);
    const cell = cellAt(axes, Math.floor(component / channels.length));
    const channel = channels[component % channels.length];
    const values = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
    const centre = cell.map((index, i) => `${AXES[i]} = ${Number(axes[i].centres[index].toPrecision(6))}`);
    const place = cell.length > 0 ? `cell ${cell.join(', ')} (${centre.join(', ')}), channel` : 'state';
    super(
      `${caller}${values.length > 0 ? ` with ${values.join(', ')}` : ''}: ${problem} ` +
        `at t = ${Number(t.toPrecision(12))} in ${place} "${channel}". ${remedy}`,
      options,
    );
    this.mu = parameters;
    this.t = t;
    this.cell = cell;
    this.channel = channel;
  }
}
