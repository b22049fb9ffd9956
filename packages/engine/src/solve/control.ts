import {
  abs,
  add,
  div,
  exp,
  less,
  lessEqual,
  map,
  maximum,
  minimum,
  mul,
  neg,
  pow,
  select,
  sqrt,
  square,
  sub,
} from '../graph/elementwise.js';
import { spread } from '../graph/layout.js';
import { constant } from '../graph/leaves.js';
import type { Node, Operand } from '../graph/node.js';
import { mean } from '../graph/products.js';
import { range, sizeOf } from '../graph/shape.js';
import type { Field } from './step.js';

/** One number for all the states, or one for each. */
export interface Tolerances {
  readonly rtol: number | readonly number[];
  readonly atol: number | readonly number[];
}

const SAFETY = 0.9;
const MOST_SHRINK = 0.2;
const MOST_GROWTH = 10;
/** The powers of this step's error and of the last one's, in units of 1 / (order + 1). */
const PRESENT_GAIN = 0.85;
const PAST_GAIN = 0.2;
/** A smaller error says that the steps are still growing freely, which needs no damping. */
const LEAST_REMEMBERED = Math.log(0.1);
/** In float32, a step below this fraction of the time hardly moves it. */
const SMALLEST_STEP = 2 ** -22;

const operandOf = (tolerance: Tolerances['rtol']): Operand =>
  typeof tolerance === 'number' ? tolerance : constant(tolerance);

export const rootMeanSquare = (x: Node): Node => sqrt(mean(square(x), [1]));

/** The root mean square of each row of `x`, in units of the tolerance for states of the given magnitude. */
export const scaledNorm = (x: Node, magnitude: Node, { rtol, atol }: Tolerances): Node =>
  rootMeanSquare(div(x, add(operandOf(atol), mul(operandOf(rtol), magnitude))));

export const isTooSmall = (size: Node, t: Node): Node => less(size, maximum(mul(t, SMALLEST_STEP), 1e-30));

/** What the choice of steps carries from one to the next. Both are [rows]. */
export interface Stride {
  /** The step to try. */
  readonly size: Node;
  /** In an adaptive solve, the last error's logarithm: 0 at first, 1 after a rejection. Else the equal steps taken. */
  readonly memory: Node;
}

/**
 * The stride after a step of `h` whose scaled error was `error`, by proportional–integral control, which damps the
 * swings of the step at the edge of stability. A NaN shrinks it as far as is allowed.
 */
export function adapt({ size, memory }: Stride, h: Node, error: Node, errorOrder: number): Stride {
  const kept = lessEqual(error, 1);
  const log = map('log', maximum(error, 1e-12));
  // With no accepted step just behind this one there is nothing to damp.
  const exponent = select(mul(kept, less(memory, 0)), sub(mul(PAST_GAIN, memory), mul(PRESENT_GAIN, log)), neg(log));
  const wanted = select(less(error, Infinity), mul(SAFETY, exp(div(exponent, errorOrder + 1))), 0);
  const factor = minimum(maximum(wanted, MOST_SHRINK), select(less(0, memory), 1, MOST_GROWTH));
  // Rounding may have made `h` longer than was proposed, and a rejected step must shrink for the loop to end.
  const next = mul(minimum(h, size), factor);
  // A step that was cut short, to land on some time, is no reason to make the next one short.
  const wasCut = mul(kept, less(h, mul(SAFETY, size)));
  return { size: select(wasCut, maximum(next, size), next), memory: select(kept, maximum(log, LEAST_REMEMBERED), 1) };
}

/**
 * A first step for a solve over [0, 1]. A short Euler step measures the rate λ at which the slope changes, as in
 * Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section II.4. Each further derivative is
 * taken to be λ times the last, and the step is the one at which the first neglected Taylor term meets the tolerance.
 */
export function firstStepSize(field: Field, y: Node, slope: Node, errorOrder: number, tolerances: Tolerances): Node {
  const norm = (x: Node): Node => scaledNorm(x, abs(y), tolerances);
  const [size, speed] = [norm(y), norm(slope)];
  const probe = select(less(1e-5, minimum(size, speed)), minimum(mul(0.01, div(size, speed)), 0.01), 1e-4);
  const change = norm(sub(field(probe, add(y, mul(spread(probe, y.shape), slope))), slope));
  const fastest = maximum(maximum(change, speed), 1e-15);
  const rate = maximum(div(change, mul(probe, fastest)), 1);
  const factorial = sizeOf(range(errorOrder + 1).map((i) => i + 1));
  const estimate = div(pow(div(mul(factorial, rate), fastest), 1 / (errorOrder + 1)), rate);
  return maximum(minimum(estimate, mul(100, probe)), 1e-6);
}
