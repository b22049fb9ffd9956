import { checkOptions } from '@pnode/engine';
import { eigenvalues, type Complex } from '../numeric/eigenvalues.js';
import { bind, jacobianAt } from '../system/field.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { checkAutonomous, findRoots, planSearch, SEARCH_OPTIONS, type SearchOptions } from './search.js';
import { classify, isStable, type FixedPointKind } from './stability.js';

export interface FixedPoint {
  readonly state: number[];
  /** Of the Jacobian there, by falling real part. */
  readonly eigenvalues: Complex[];
  readonly stable: boolean;
  readonly kind: FixedPointKind;
  /** Whether it lies outside a learned system's training data. */
  readonly extrapolated: boolean;
}

/**
 * The isolated states at which f = 0, with their stability, in order of their first component.
 *
 * Damped Newton iterations start from guesses spread through a box, so a point with a small basin can be missed: raise
 * `tries`, narrow `box` or give `guesses`. Throws if the field depends on time.
 */
export function fixedPoints(system: System, options: SearchOptions = {}): FixedPoint[] {
  checkOptions('fixedPoints', options, SEARCH_OPTIONS);
  const field = bind('fixedPoints', system, options.mu);
  const search = planSearch(field, options);
  checkAutonomous(field, search);
  return findRoots(field, search)
    .sort((a, b) => a[0] - b[0])
    .map((state) => {
      const spectrum = eigenvalues(field.caller, jacobianAt(field, state));
      const extrapolated = leavesSupport(system, field.mu, [state]);
      return { state, eigenvalues: spectrum, stable: isStable(spectrum), kind: classify(spectrum), extrapolated };
    });
}
