import { abs, add, div, less, maximum, minimum, mul, pow, select, sqrt, square, sub } from '../graph/elementwise.js';
import { spread } from '../graph/layout.js';
import type { Node } from '../graph/node.js';
import { mean } from '../graph/products.js';
import { range, sizeOf } from '../graph/shape.js';
import type { Field } from './step.js';

export interface Tolerances {
  readonly rtol: number;
  readonly atol: number;
}

const SAFETY = 0.9;
const MOST_SHRINK = 0.2;
const MOST_GROWTH = 10;

/** The root mean square of each row of `x`, in units of the tolerance for states of the given magnitude. */
export const scaledNorm = (x: Node, magnitude: Node, { rtol, atol }: Tolerances): Node =>
  sqrt(mean(square(div(x, add(atol, mul(rtol, magnitude)))), [1]));

/** The step to try after one of size `h` whose scaled error was `error`. A NaN shrinks it as far as is allowed. */
export const nextStepSize = (h: Node, error: Node, errorOrder: number): Node =>
  mul(h, minimum(maximum(mul(SAFETY, pow(error, -1 / (errorOrder + 1))), MOST_SHRINK), MOST_GROWTH));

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
