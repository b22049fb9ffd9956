import { checkOptions } from '@pnode/engine/options';
import { checkFunction, show } from '../checks.js';
import type { Discretisation, Values } from '../equation.js';
import { finiteDifferences } from './finite-differences.js';
import { CALLER, SIDES, type Transport } from './terms.js';

/**
 * Finite differences in 1D or 2D for
 *
 *     w_t + velocity·∇w = ∇·(diffusion·∇w) + reaction(w, x, y, t) + source(x, y, t)
 *
 * on three or five points, with a ghost point beyond each wall. Second order, or first with `upwind`. The grid's points
 * may be cell centres or nodes; a node on a wall suits a `gradient`, and a wall with a `value` must be left out.
 */
export function advectionDiffusion<Mu = Values>(terms: Transport<Mu>): Discretisation<Mu>;
export function advectionDiffusion(terms: Transport): Discretisation {
  const walls = [...SIDES.x, ...SIDES.y];
  checkOptions(CALLER, terms, ['diffusion', 'velocity', 'upwind', 'reaction', 'source', 'periodic', ...walls]);
  if (terms.reaction !== undefined) checkFunction(CALLER, 'reaction', terms.reaction);
  const { periodic = [] } = terms;
  if (!(Array.isArray(periodic) && periodic.every((axis) => axis === 'x' || axis === 'y'))) {
    throw new TypeError(`${CALLER}: periodic is ${show(periodic)}; expected a list of axes, such as ["x", "y"].`);
  }
  for (const axis of ['x', 'y'] as const) {
    for (const side of SIDES[axis]) {
      const wall = terms[side];
      if (wall === undefined) continue;
      if (periodic.includes(axis)) {
        throw new TypeError(`${CALLER}: ${axis} is periodic, so there is no ${side} wall. Remove one of the two.`);
      }
      if (!['value', 'gradient'].includes(Object.keys(wall ?? {}).join())) {
        throw new TypeError(`${CALLER}: ${side} is ${show(wall)}; expected either { value } or { gradient }.`);
      }
    }
  }
  return (context) => finiteDifferences(terms, context);
}
