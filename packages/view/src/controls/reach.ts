import type { Parameter } from '../types.js';

/** The positions of a parameter's slider: the training range is 0 to `STEPS`. */
export const STEPS = 300;
const BEYOND = 60;

export interface Reach {
  readonly positions: readonly [number, number];
  readonly valueAt: (position: number) => number;
  readonly positionOf: (value: number) => number;
}

/** A fifth of the training range is added on each side, but a parameter that kept its sign in training keeps it. */
export function reachOf({ range: [low, high], log }: Parameter): Reach {
  const positionOf = (value: number): number =>
    STEPS * (log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low));
  function valueAt(position: number): number {
    if (position === 0 || position === STEPS) return position === 0 ? low : high;
    const exact = (at: number): number =>
      log ? low * (high / low) ** (at / STEPS) : low + (at / STEPS) * (high - low);
    // As few digits as tell neighbouring positions apart.
    const grain = 10 ** Math.floor(Math.log10(0.9 * (exact(position) - exact(position - 1))));
    return Number((Math.round(exact(position) / grain) * grain).toPrecision(14));
  }
  const zero = positionOf(0);
  const first = !log && low >= 0 ? Math.min(0, Math.max(-BEYOND, Math.ceil(zero + 1))) : -BEYOND;
  const last = high <= 0 ? Math.max(STEPS, Math.min(STEPS + BEYOND, Math.floor(zero - 1))) : STEPS + BEYOND;
  return { positions: [first, last], valueAt, positionOf };
}

/** The value at a share of the training range. */
export const withinRange = (parameter: Parameter, share: number): number =>
  parameter.range[0] === parameter.range[1] ? parameter.range[0] : reachOf(parameter).valueAt(share * STEPS);
