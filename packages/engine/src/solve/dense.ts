import { add, div, less, lessEqual, mul, select, sub } from '../graph/elementwise.js';
import { broadcast, gather, spread } from '../graph/layout.js';
import type { Node } from '../graph/node.js';

/** For each of `times` [times, rows], the last of a row's `count` steps whose start [steps, rows] is not after it. */
export function findSteps(starts: Node, count: Node, times: Node): Node {
  let step = broadcast(0, times.shape);
  for (let jump = 2 ** Math.floor(Math.log2(starts.shape[0] - 1)); jump >= 1; jump /= 2) {
    const further = add(step, jump);
    step = select(mul(less(further, count), lessEqual(gather(starts, further, 0), times)), further, step);
  }
  return step;
}

/** How far through its step each time lies, from 0 to 1. */
export const fractionsOf = (starts: Node, sizes: Node, steps: Node, times: Node): Node =>
  div(sub(times, gather(starts, steps, 0)), gather(sizes, steps, 0));

/** Evaluates the polynomials [steps, rows, states] of the chosen `steps` at `fractions`, both [times, rows]. */
export function interpolate(polynomial: readonly Node[], steps: Node, fractions: Node): Node {
  const shape = [...steps.shape, polynomial[0].shape[2]];
  const [where, theta] = [spread(steps, shape), spread(fractions, shape)];
  return polynomial.map((tape) => gather(tape, where, 0)).reduceRight((higher, own) => add(own, mul(theta, higher)));
}
