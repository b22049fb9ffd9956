import { show } from '../checks.js';
import type { Waves } from './roe.js';

type State = readonly number[];

/** The 1D Euler equations, for states (ρ, ρu, e) with e the total energy per volume. */
export interface IdealGas {
  /** The state of a density, a velocity and a pressure. */
  readonly state: (density: number, velocity: number, pressure: number) => State;
  /** p = (γ − 1)·(e − ρu²/2). */
  readonly pressure: (w: ArrayLike<number>) => number;
  /** (ρu, ρu² + p, u·(e + p)). */
  readonly flux: (w: State) => State;
  /** |u| + c, for `rusanov`. */
  readonly speed: (w: State) => number;
  /** For `roe`: speeds u − c, u and u + c at the √ρ-weighted mean, each with the entropy fix δ = c/10. */
  readonly waves: (left: State, right: State, waves: Waves) => void;
  /** For a problem's `unphysical`. */
  readonly unphysical: (w: ArrayLike<number>) => string | false;
}

/** The terms of the Euler equations for a gas whose ratio of specific heats is `gamma`. */
export function idealGas(gamma: number): IdealGas {
  if (!(gamma > 1 && Number.isFinite(gamma))) {
    throw new RangeError(`idealGas: gamma is ${show(gamma)}; expected a number above 1, such as 1.4 for air.`);
  }
  const pressure = (w: ArrayLike<number>) => (gamma - 1) * (w[2] - (w[1] * w[1]) / (2 * w[0]));
  return {
    state: (density, velocity, p) => [density, density * velocity, p / (gamma - 1) + (density * velocity ** 2) / 2],
    pressure,
    flux(w) {
      const u = w[1] / w[0];
      const p = pressure(w);
      return [w[1], w[1] * u + p, u * (w[2] + p)];
    },
    speed: (w) => Math.abs(w[1] / w[0]) + Math.sqrt((gamma * pressure(w)) / w[0]),
    waves(left, right, { speeds, strengths, vectors, widths }) {
      const pLeft = pressure(left);
      const pRight = pressure(right);
      const density = Math.sqrt(left[0] * right[0]);
      const share = left[0] / (left[0] + density);
      const uLeft = left[1] / left[0];
      const uRight = right[1] / right[0];
      const u = share * uLeft + (1 - share) * uRight;
      const enthalpy = (share * (left[2] + pLeft)) / left[0] + ((1 - share) * (right[2] + pRight)) / right[0];
      const c = Math.sqrt((gamma - 1) * (enthalpy - (u * u) / 2));
      const compression = (pRight - pLeft) / (c * c);
      const acceleration = (density * (uRight - uLeft)) / c;
      for (let m = 0; m < 3; m++) {
        const side = m - 1;
        speeds[m] = u + side * c;
        strengths[m] = side === 0 ? right[0] - left[0] - compression : (compression + side * acceleration) / 2;
        widths[m] = 0.1 * c;
        vectors[3 * m] = 1;
        vectors[3 * m + 1] = u + side * c;
        vectors[3 * m + 2] = side === 0 ? (u * u) / 2 : enthalpy + side * u * c;
      }
    },
    unphysical: (w) => (w[0] <= 0 ? 'the density is not positive' : pressure(w) <= 0 && 'the pressure is not positive'),
  };
}
