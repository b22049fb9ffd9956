import type { solver, Tableau } from '@pnode/engine';
import { cached } from '../cached.js';
import { defineTableau } from '../methods/define.js';
import { dormandPrince } from '../methods/dormand-prince.js';
import type { AdaptiveMethod } from '../solve/integrator.js';
import { refuse } from './refuse.js';

/** A Rosenbrock method that shows its coefficients, so that it can be built as a graph. */
export interface LinearlyImplicit extends AdaptiveMethod {
  readonly tableau: solver.RosenbrockTableau;
}

export type OdeintMethod = Tableau | LinearlyImplicit;

/** The graph holds a reverse pass of the field for each state, and a step takes states³ operations. */
const MOST_IMPLICIT_STATES = 32;

/** Text that determines the method. A tableau is checked the first time that it is seen. */
export const methodKey = cached(new WeakMap(), (method: solver.GraphMethod) =>
  JSON.stringify('gamma' in method ? method : defineTableau(method)),
);

export function methodOf(states: number, method: OdeintMethod = dormandPrince): solver.GraphMethod {
  if (Array.isArray((method as Tableau | null)?.a)) return method as Tableau;
  const tableau = (method as LinearlyImplicit | null)?.tableau;
  if (!tableau) {
    const expected = 'an imported explicit method, such as dormandPrince or rk4, or rodas4 for a stiff system';
    refuse('method', method?.name ?? JSON.stringify(method), expected);
  }
  if (states > MOST_IMPLICIT_STATES) {
    const expected = `at most ${MOST_IMPLICIT_STATES} with ${tableau.name}. For a larger stiff system use solve`;
    refuse('the number of states', states, expected);
  }
  return tableau;
}
