import type { Rhs } from '@pnode/ode/float64';
import type { Values } from './equation.js';
import type { Problem } from './problem.js';
import { setUp } from './setup.js';
import { initialState } from './state.js';
import { rhsOf } from './stepping.js';

/** A problem's equations du/dt = rhs(t, u) at one choice of values. */
export interface VectorField<P extends string = string> {
  /** Writes du/dt into its third argument, as `solve` expects. */
  readonly rhs: Rhs;
  /** The state at t = 0. It belongs to the caller. */
  readonly initial: Float64Array;
  /** Every parameter, given or not. */
  readonly mu: Values<P>;
}

/** The plain float64 right-hand side of an ODE, or of a PDE once discrete in space. `values` are as for `simulate`. */
export function vectorField<P extends string, S extends string>(
  problem: Problem<P, S>,
  values?: NoInfer<Partial<Values<P | S>>>,
): VectorField<P>;
export function vectorField(problem: Problem, values: Partial<Values> = {}): VectorField {
  const setup = setUp('vectorField', problem, values);
  const { grid, channels, mu } = setup;
  const rhs = rhsOf(setup, problem.equation({ grid, channels, mu }), 'this call');
  return { rhs, initial: initialState(setup), mu: setup.parameters };
}
