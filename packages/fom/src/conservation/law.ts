import { checkOptions } from '@pnode/engine/options';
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
 * the sources. A state is a number, or with several channels an array, which then needs a `numericalFlux` such as
 * `rusanov` or `roe`. With an `area`, each Φ is weighted by its face's, and dx by the cell's.
 */
export function conservationLaw<Mu = Values, State extends CellValue = number>(
  law: ConservationLaw<Mu, State>,
): Discretisation<Mu>;
export function conservationLaw(law: ConservationLaw<Values, CellValue>): Discretisation {
  const caller = 'conservationLaw';
  checkOptions(caller, law, [
    'flux',
    'numericalFlux',
    'source',
    'reaction',
    'area',
    'wallFlux',
    'timeUnit',
    'left',
    'right',
    'periodic',
  ]);
  checkFunction(caller, 'flux', law.flux);
  for (const name of ['numericalFlux', 'source', 'reaction', 'area', 'wallFlux'] as const) {
    if (law[name] !== undefined) checkFunction(caller, name, law[name]);
  }
  if (law.wallFlux && !law.area) throw new TypeError(`${caller}: wallFlux has no effect without area. Give both.`);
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
