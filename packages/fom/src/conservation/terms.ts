import type { Values } from '../equation.js';
import type { PerRun } from '../grid.js';

/** Makes, for one run, the flux through a face from the states on its two sides. It may return the same array each time. */
export type NumericalFlux<State = number, Mu = Values> = (
  flux: (w: State) => State,
  mu: Mu,
) => (left: State, right: State) => State;

/**
 * The state just outside an end. A function sets it, as for an inflow, and may use the state just `inside`;
 * `'outflow'` copies that state.
 */
export type End<State = number, Mu = Values> = 'outflow' | ((t: number, mu: Mu, inside: State) => State);

/** The terms and ends of w_t + flux(w)_x = source(x, t) + reaction(w, x, t). */
export interface ConservationLaw<Mu = Values, State = number> {
  readonly flux: (w: State, mu: Mu) => NoInfer<State>;
  /** Default: `godunov`, for one channel. */
  readonly numericalFlux?: NumericalFlux<State, NoInfer<Mu>>;
  /** A source that does not depend on the state, and so is sampled only once for each time. */
  readonly source?: (x: number, t: number, mu: Mu) => NoInfer<State>;
  /** A source that depends on the state. */
  readonly reaction?: (w: State, x: number, t: number, mu: Mu) => NoInfer<State>;
  /** The cross-section A of a duct, which turns flux(w)_x into (A·flux(w))_x / A. Default 1. */
  readonly area?: (x: number, mu: Mu) => number;
  /** What a duct's wall exerts, such as [0, pressure, 0]. It adds the source wallFlux(w)·A_x / A. */
  readonly wallFlux?: (w: State, mu: Mu) => NoInfer<State>;
  /** How long one unit of t is in the units of the terms, all of which it multiplies. Default 1. */
  readonly timeUnit?: PerRun<Mu>;
  /** Default: `'outflow'`. */
  readonly left?: End<NoInfer<State>, Mu>;
  /** Default: `'outflow'`. */
  readonly right?: End<NoInfer<State>, Mu>;
  /** Joins the ends. Default: false. */
  readonly periodic?: boolean;
}
