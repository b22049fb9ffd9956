import { show } from '../checks.js';
import { smoothed } from './roe.js';
import type { NumericalFlux } from './terms.js';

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
  /**
   * Roe's flux for these equations, to go with `flux`. Its waves have the speeds u − c, u and u + c at the √ρ-weighted
   * mean, each with the entropy fix δ = c/10.
   */
  readonly roe: NumericalFlux<State, unknown>;
  /** For a problem's `unphysical`. */
  readonly unphysical: (w: ArrayLike<number>) => string | false;
}

/** What `roe(split)` would do, written out for the three waves, which is quicker. */
function gasRoe(gamma: number): (left: State, right: State) => State {
  const face = [NaN, NaN, NaN];
  return (left, right) => {
    const perLeft = 1 / left[0];
    const perRight = 1 / right[0];
    const uLeft = left[1] * perLeft;
    const uRight = right[1] * perRight;
    const pLeft = (gamma - 1) * (left[2] - (left[1] * uLeft) / 2);
    const pRight = (gamma - 1) * (right[2] - (right[1] * uRight) / 2);
    const density = Math.sqrt(left[0] * right[0]);
    const share = left[0] / (left[0] + density);
    const u = share * uLeft + (1 - share) * uRight;
    const enthalpy = share * (left[2] + pLeft) * perLeft + (1 - share) * (right[2] + pRight) * perRight;
    const square = (gamma - 1) * (enthalpy - (u * u) / 2);
    const c = Math.sqrt(square);
    const perSquare = 1 / square;
    const compression = (pRight - pLeft) * perSquare;
    const acceleration = density * (uRight - uLeft) * c * perSquare;

    // Each wave's strength times its speed.
    const slow = (smoothed(u - c, 0.1 * c) * (compression - acceleration)) / 2;
    const fast = (smoothed(u + c, 0.1 * c) * (compression + acceleration)) / 2;
    const entropy = smoothed(u, 0.1 * c) * (right[0] - left[0] - compression);
    const mass = slow + fast + entropy;
    const momentum = mass * u + c * (fast - slow);
    const energy = (slow + fast) * enthalpy + (entropy * u * u) / 2 + c * (fast - slow) * u;
    face[0] = (left[1] + right[1] - mass) / 2;
    face[1] = (left[1] * uLeft + pLeft + right[1] * uRight + pRight - momentum) / 2;
    face[2] = (uLeft * (left[2] + pLeft) + uRight * (right[2] + pRight) - energy) / 2;
    return face;
  };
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
    roe: () => gasRoe(gamma),
    unphysical: (w) => (w[0] <= 0 ? 'the density is not positive' : pressure(w) <= 0 && 'the pressure is not positive'),
  };
}
