import type { CellValue } from '../cell-value.js';
import { checkFunction } from '../checks.js';
import type { Values } from '../equation.js';
import { meanFlux } from './mean-flux.js';
import type { NumericalFlux } from './terms.js';

/**
 * Rusanov's (local Lax–Friedrichs) flux, ½·(f(left) + f(right)) − ½·s·(right − left), where s is the larger magnitude
 * of `speed` on the two sides. `speed(w, mu)` is that of the fastest wave at a state. For one channel or a system;
 * first order, robust, and more diffusive than `godunov` or `roe`.
 */
export function rusanov<State extends CellValue = number, Mu = Values>(
  speed: (w: State, mu: Mu) => number,
): NumericalFlux<State, Mu>;
export function rusanov(speed: (w: CellValue, mu: Values) => number): NumericalFlux<CellValue> {
  checkFunction('rusanov', 'speed, as in rusanov((w, mu) => the fastest wave speed),', speed);
  return (flux, mu) => {
    const mean = meanFlux<ArrayLike<number>>(flux);
    return (left, right) => {
      const damping = Math.max(Math.abs(speed(left, mu)), Math.abs(speed(right, mu))) / 2;
      if (typeof left === 'number')
        return (Number(flux(left)) + Number(flux(right))) / 2 - damping * (Number(right) - left);
      const face = mean(left, right as ArrayLike<number>);
      for (let c = 0; c < face.length; c++) face[c] -= damping * ((right as ArrayLike<number>)[c] - left[c]);
      return face;
    };
  };
}
