import { checkOptions } from '@pnode/engine';
import type { System } from '@pnode/ode/float64';
import { checkFunction, checkObject, show } from './checks.js';
import { axesOf, cellCount, type AxisName, type Grid } from './grid.js';

/** Parameters and a problem's own settings, by name. */
export type Values<Name extends string = string> = Readonly<Record<Name, number>>;

/** What is known once a run's parameters and settings are chosen. */
export interface RunContext<Mu = Values> {
  readonly grid: Grid;
  readonly channels: readonly string[];
  readonly mu: Mu;
}

/** The equations du/dt = rhs(t, u) for one run's state. */
export interface DiscreteSystem extends Pick<System, 'rhs' | 'band'> {
  /** The state's components in the order in which `band` holds, if that is not their own. */
  readonly order?: Int32Array;
}

/** A way from physics to a discrete system, such as `conservationLaw` returns. It is called once for each run. */
export type Discretisation<Mu = Values> = (context: RunContext<Mu>) => DiscreteSystem;

/** An equation that is already discrete in space. */
export interface RightHandSide<Mu = Values, A extends AxisName = never> {
  /** Writes du/dt into `du`, which arrives zeroed. It must neither change `u` nor keep either array. */
  readonly rhs: (t: number, u: Float64Array, du: Float64Array, mu: Mu, grid: Grid<A>) => void;
  /**
   * How many cells away, along each axis, the furthest value lies that a cell's slope uses. It lets implicit methods
   * use a banded Jacobian. Default: any distance, which is also right for periodic ends.
   */
  readonly reach?: number;
}

/** Either kind of equation as a discretisation, checked. */
export function toDiscretisation(caller: string, equation: Discretisation | RightHandSide): Discretisation {
  if (typeof equation === 'function') return equation;
  checkObject(caller, 'equation (a discretisation such as conservationLaw({ flux }), or { rhs })', equation);
  checkOptions(`${caller}, equation`, equation, ['rhs', 'reach']);
  const { rhs, reach } = equation;
  checkFunction(caller, 'equation.rhs', rhs);
  if (reach !== undefined && !(Number.isInteger(reach) && reach >= 0)) {
    throw new RangeError(`${caller}: equation.reach is ${show(reach)}; expected a whole number of cells from 0.`);
  }
  return ({ grid, channels, mu }) => ({
    rhs: (t, u, du) => rhs(t, u, du.fill(0), mu, grid),
    band: reach === undefined ? undefined : bandOf(grid, channels.length, reach),
  });
}

/** The band of a stencil that couples all channels of the cells within `reach`, diagonal neighbours included. */
export function bandOf(grid: Grid, channels: number, reach: number): NonNullable<System['band']> {
  const axes = axesOf(grid);
  const cells = axes.reduce((sum, _, i) => sum + reach * cellCount(axes.slice(0, i)), 0);
  const width = Math.min(cells + 1, cellCount(axes)) * channels - 1;
  return { lower: width, upper: width };
}
