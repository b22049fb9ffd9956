import { add, div, equal, exp, less, map, minimum, mul, neg, pow, select, sign, square, sub } from './elementwise.js';
import type { Node, ScalarFunction } from './node.js';

/** The cotangent of one operand, from the cotangent `g`, the result `y` and the operands. */
type Rule = (g: Node, y: Node, ...operands: Node[]) => Node;

/**
 * One rule for each operand that has a gradient. Rules use the result rather than the operand where they can, so
 * that an activation keeps one array alive for the backward pass and not two.
 */
export const DERIVATIVES: Record<ScalarFunction, readonly (Rule | undefined)[]> = {
  abs: [(g, _, x) => mul(g, sign(x))],
  atan: [(g, _, x) => div(g, add(1, square(x)))],
  cos: [(g, _, x) => neg(mul(g, map('sin', x)))],
  elu: [(g, y) => mul(g, add(minimum(0, y), 1))],
  erf: [(g, _, x) => mul(g, mul(2 / Math.sqrt(Math.PI), exp(neg(square(x)))))],
  exp: [(g, y) => mul(g, y)],
  expm1: [(g, y) => mul(g, add(y, 1))],
  floor: [],
  log: [(g, _, x) => div(g, x)],
  log1p: [(g, _, x) => div(g, add(1, x))],
  neg: [(g) => neg(g)],
  sigmoid: [(g, y) => mul(g, mul(y, sub(1, y)))],
  sin: [(g, _, x) => mul(g, map('cos', x))],
  softplus: [(g, _, x) => mul(g, map('sigmoid', x))],
  sqrt: [(g, y) => div(mul(g, 0.5), y)],
  stop: [],
  tanh: [(g, y) => mul(g, sub(1, square(y)))],
  add: [(g) => g, (g) => g],
  sub: [(g) => g, (g) => neg(g)],
  mul: [(g, _, __, b) => mul(g, b), (g, _, a) => mul(g, a)],
  div: [(g, _, __, b) => div(g, b), (g, y, _, b) => neg(div(mul(g, y), b))],
  // A tie goes to the first operand, so `max(0, x)` has the usual slope of 0 at x = 0.
  max: [(g, y, a) => select(less(a, y), 0, g), (g, y, a) => select(less(a, y), g, 0)],
  min: [(g, y, a) => select(less(y, a), 0, g), (g, y, a) => select(less(y, a), g, 0)],
  pow: [
    (g, _, a, b) => mul(g, select(equal(b, 0), 0, mul(b, pow(a, sub(b, 1))))),
    (g, y, a) => mul(g, select(less(0, a), mul(y, map('log', a)), 0)),
  ],
  less: [],
  lessEqual: [],
  equal: [],
  noise: [],
  select: [undefined, (g, _, c) => select(c, g, 0), (g, _, c) => select(c, 0, g)],
};
