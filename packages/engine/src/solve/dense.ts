import { add, div, less, lessEqual, maximum, mul, select, stopGradient, sub } from '../graph/elementwise.js';
import { broadcast, gather, spread } from '../graph/layout.js';
import type { Node } from '../graph/node.js';

/** The accepted steps of each row, of which it has `count` [rows]. The rest are [steps, rows, …]. */
export interface Tape {
  readonly count: Node;
  readonly starts: Node;
  readonly sizes: Node;
  /** Which of the stretches between jumps each step lies in. */
  readonly pieces: Node;
  readonly polynomial: readonly Node[];
}

/** How far through the step from `start` a time lies, from 0 to 1. */
export const fractionOf = (time: Node, start: Node, size: Node): Node => div(sub(time, start), maximum(size, 1e-35));

/** `Σ θʲ · coefficients[j]`, where `theta` lacks the last axis of the coefficients. */
export const polynomialAt = (coefficients: readonly Node[], theta: Node): Node =>
  coefficients.reduceRight((higher, own) => add(own, mul(spread(theta, own.shape), higher)));

/** For each of `times` [times, rows], the last of a row's steps whose start is not after it. */
function findSteps({ starts, count }: Tape, times: Node): Node {
  let step = broadcast(0, times.shape);
  for (let jump = 2 ** Math.floor(Math.log2(starts.shape[0] - 2)); jump >= 1; jump /= 2) {
    const further = add(step, jump);
    step = select(mul(less(further, count), lessEqual(gather(starts, further, 0), times)), further, step);
  }
  return step;
}

/** The states [times, rows, states] at `times` [times, rows]; NaN where `covered` is 0. */
export function interpolate(tape: Tape, times: Node, covered: Node): Node {
  const steps = findSteps(tape, times);
  const shape = [...times.shape, tape.polynomial[0].shape[2]];
  const [start, size] = [tape.starts, tape.sizes].map((own) => stopGradient(gather(own, steps, 0)));
  const theta = select(covered, fractionOf(times, start, size), 0);
  const coefficients = tape.polynomial.map((own) => gather(own, spread(steps, shape), 0));
  return select(spread(covered, shape), polynomialAt(coefficients, theta), NaN);
}
