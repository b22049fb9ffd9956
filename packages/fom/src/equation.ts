import type { Device } from '@pnode/engine';
import { checkOptions } from '@pnode/engine/options';
import type { Band, Rhs, Stepper } from '@pnode/ode/float64';
import { checkFunction, checkObject, show } from './checks.js';
import type { AxisName, Grid } from './grid.js';
import type { Setup } from './setup.js';
import { withinReach } from './stencil.js';

/** Parameters and a problem's own settings, by name. */
export type Values<Name extends string = string> = Readonly<Record<Name, number>>;

/** What is known once a run's parameters and settings are chosen. */
export interface RunContext<Mu = Values> {
  readonly grid: Grid;
  readonly channels: readonly string[];
  readonly mu: Mu;
}

/** Which components each slope depends on, for implicit methods. Without any of these, it may be all of them. */
export interface Coupling {
  readonly band?: Band;
  /** The state's components in the order in which `band` holds, if that is not their own. */
  readonly order?: Int32Array;
  /** In place of a band: the components that the slope of `component` depends on, in any order. */
  readonly stencil?: (component: number) => readonly number[];
}

/** The equations for one run's state. They need at least one of `rhs`, `stepper` and `solveBatch`. */
export interface DiscreteSystem extends Coupling {
  /** Writes every component of du/dt. */
  readonly rhs?: Rhs;
  /** Makes the system's own steps, which are taken when `time` names no method. */
  readonly stepper?: (dt: number) => Stepper;
  /** Solves whole runs at once, as `tensorEquation` does, and gives the snapshots of each. */
  readonly solveBatch?: (
    runs: readonly Setup[],
    initials: readonly Float64Array[],
    device?: Device,
  ) => ArrayLike<number>[][];
  /** For a conservation law: each cell's volume, so that Σ volume·u changes only through the ends and the sources. */
  readonly volumes?: Float64Array;
}

/** A way from physics to a discrete system, such as `conservationLaw` returns. It is called once for each run. */
export type Discretisation<Mu = Values> = (context: RunContext<Mu>) => DiscreteSystem;

/** An equation that is already discrete in space. */
export interface RightHandSide<Mu = Values, A extends AxisName = never> {
  /** Writes du/dt into `du`, which arrives zeroed. It must neither change `u` nor keep either array. */
  readonly rhs: (t: number, u: Float64Array, du: Float64Array, mu: Mu, grid: Grid<A>) => void;
  /**
   * How many cells away, along each axis, the furthest value lies that a cell's slope uses. It lets implicit methods
   * use a banded or sparse Jacobian. Default: any distance, which is also right for periodic ends.
   */
  readonly reach?: number;
}

/** An equation that is discrete in time too. */
export interface OwnStep<Mu = Values, A extends AxisName = never> {
  /** Advances `u` in place from `t` to `t + dt`. */
  readonly step: (t: number, u: Float64Array, dt: number, mu: Mu, grid: Grid<A>) => void;
}

export type Equation<Mu = Values, A extends AxisName = never> =
  | Discretisation<Mu>
  | RightHandSide<Mu, A>
  | OwnStep<Mu, A>;

/** Any kind of equation as a discretisation, checked. */
export function toDiscretisation(caller: string, equation: Equation): Discretisation {
  if (typeof equation === 'function') return equation;
  checkObject(caller, 'equation (a discretisation such as conservationLaw({ flux }), { rhs } or { step })', equation);
  if ('step' in equation) {
    checkOptions(`${caller}, equation`, equation, ['step']);
    checkFunction(caller, 'equation.step', equation.step);
    return ({ grid, mu }) => ({ stepper: (dt) => (t, u) => equation.step(t, u, dt, mu, grid) });
  }
  checkOptions(`${caller}, equation`, equation, ['rhs', 'reach']);
  const { rhs, reach } = equation;
  checkFunction(caller, 'equation.rhs', rhs);
  if (reach !== undefined && !(Number.isInteger(reach) && reach >= 0)) {
    throw new RangeError(`${caller}: equation.reach is ${show(reach)}; expected a whole number of cells from 0.`);
  }
  return ({ grid, channels, mu }) => ({
    rhs(t, u, du) {
      // For the few states of an ODE, a loop is several times quicker than fill().
      for (let i = 0; i < du.length; i++) du[i] = 0;
      rhs(t, u, du, mu, grid);
    },
    ...(reach === undefined ? {} : withinReach(grid, channels.length, reach)),
  });
}
