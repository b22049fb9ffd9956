import { Extrema } from './extrema.js';

/**
 * Godunov's flux for a scalar law: that of the exact Riemann solution at the face, which is the least f over
 * [left, right] if left ≤ right, and otherwise the greatest over [right, left]. It gives the entropy solution for any
 * continuous f, convex or not, with the wind either way, and needs no derivative. First order.
 *
 * The extrema of f are found by sampling it, somewhat beyond the states that occur too; it may be NaN there.
 */
export function godunov(flux: (w: number) => number): (left: number, right: number) => number {
  const extrema = new Extrema(flux);
  return (left, right) => {
    if (left === right) return flux(left);
    if (left < right) return Math.min(flux(left), flux(right), -extrema.largest(left, right, -1));
    return Math.max(flux(left), flux(right), extrema.largest(right, left, 1));
  };
}
