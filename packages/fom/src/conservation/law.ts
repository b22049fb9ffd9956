import { checkOptions } from '@pnode/engine';
import type { CellValue } from '../cell-value.js';
import { checkFunction, show } from '../checks.js';
import type { Discretisation, Values } from '../equation.js';
import { finiteVolumes } from './finite-volumes.js';
import type { ConservationLaw } from './terms.js';

/**
 * Finite volumes in 1D for w_t + flux(w)_x = source(x, t) + reaction(w, x, t):
 *
 *     dwᵢ/dt = (Φ(wᵢ₋₁, wᵢ) − Φ(wᵢ, wᵢ₊₁)) / dx + source(xᵢ, t) + reaction(wᵢ, xᵢ, t)
 *
 * with the numerical flux Φ, cell centres xᵢ, and one ghost cell at each end. Σ wᵢ·dx changes only through the ends and
 * the sources. A state is a number, or with several channels an array, which then needs a `numericalFlux`.
 */
export function conservationLaw<Mu = Values, State extends CellValue = number>(
  law: ConservationLaw<Mu, State>,
): Discretisation<Mu>;
export function conservationLaw(law: ConservationLaw<Values, CellValue>): Discretisation {
  const caller = 'conservationLaw';
  checkOptions(caller, law, ['flux', 'numericalFlux', 'source', 'reaction', 'left', 'right', 'periodic']);
  checkFunction(caller, 'flux', law.flux);
  for (const name of ['numericalFlux', 'source', 'reaction'] as const) {
    if (law[name] !== undefined) checkFunction(caller, name, law[name]);
  }
  for (const name of ['left', 'right'] as const) {
    const end = law[name];
    if (end === undefined) continue;
    if (law.periodic) throw new TypeError(`${caller}: a periodic law has no ${name} end. Remove one of the two.`);
    if (end !== 'outflow' && typeof end !== 'function') {
      throw new TypeError(
        `${caller}: ${name} is ${show(end)}; expected (t, mu) => the state outside, or "outflow". ` +
          'To join the ends, set periodic: true.',
      );
    }
  }
  return (context) => finiteVolumes(law, context);
}
