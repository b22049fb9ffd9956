import type { Range } from '../checks.js';
import type { Bifurcation } from '../equilibria/continuation.js';
import { deviation } from '../numeric/vectors.js';
import { bind, scaledDistance } from '../system/field.js';
import type { System } from '../system/system.js';

/** How one bifurcation's parameter varies among the fits of an ensemble. */
export interface Spread {
  /** How many of the `members` fits have it. */
  readonly found: number;
  readonly members: number;
  readonly low: number;
  readonly high: number;
  readonly deviation: number;
}

/** The spread of the values at which some of an ensemble's `members` have one feature. There must be at least one. */
export const spreadOf = (values: readonly number[], members: number): Spread => ({
  found: values.length,
  members,
  low: Math.min(...values),
  high: Math.max(...values),
  deviation: deviation(values),
});

/**
 * For each bifurcation of the first fit, its spread over all fits. `fits` holds each one's points over the same `range`.
 * Two points are the same bifurcation if they are of one kind and each is the other's nearest.
 */
export function bifurcationSpread(system: System, range: Range, fits: readonly (readonly Bifurcation[])[]): Spread[] {
  const field = bind('bifurcationSpread', system);
  const apart = (a: Bifurcation, b: Bifurcation): number =>
    Math.hypot((a.parameter - b.parameter) / (range[1] - range[0]), scaledDistance(field, a.state, b.state));
  const nearest = (to: Bifurcation, among: readonly Bifurcation[]): Bifurcation | undefined =>
    among.filter(({ kind }) => kind === to.kind).sort((a, b) => apart(a, to) - apart(b, to))[0];
  return fits[0].map((point) => {
    const matches = fits.slice(1).flatMap((points) => {
      const match = nearest(point, points);
      return match && nearest(match, fits[0]) === point ? [match.parameter] : [];
    });
    return spreadOf([point.parameter, ...matches], fits.length);
  });
}
