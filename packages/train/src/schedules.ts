import { graph, type Node } from '@pnode/engine';

const { add, div, maximum, minimum, mul, pow, sub } = graph;

/** The learning rate, from how many steps have been taken and how many there will be. It is compiled into the step. */
export type Schedule = (step: Node, total: Node) => Node;

function checked(caller: string, rate: number): number {
  if (rate > 0 && rate < Infinity) return rate;
  throw new RangeError(`${caller}: the rate is ${rate}; expected a positive number.`);
}

export function constantRate(rate: number): Schedule {
  checked('constantRate', rate);
  return () => graph.asNode(rate);
}

/** `max(rate · factorˢᵗᵉᵖ, floor)` */
export function exponentialDecay(rate: number, factor: number, floor = 0): Schedule {
  checked('exponentialDecay', rate);
  return (step) => maximum(mul(rate, pow(factor, step)), floor);
}

const warmedUp = (rate: number, step: Node, warmUp: number): Node =>
  mul(rate, minimum(div(add(step, 1), warmUp + 1), 1));

/** Rises to `rate` over `warmUp` steps, and falls in a straight line to zero at the end. */
export function linearDecay(rate: number, warmUp = 0): Schedule {
  checked('linearDecay', rate);
  return (step, total) => mul(warmedUp(rate, step, warmUp), maximum(sub(1, div(step, total)), 0));
}

/** Rises to `rate` over `warmUp` steps, and falls along half a cosine to zero at the end. */
export function cosineDecay(rate: number, warmUp = 0): Schedule {
  checked('cosineDecay', rate);
  return (step, total) =>
    mul(warmedUp(rate / 2, step, warmUp), add(1, graph.map('cos', mul(Math.PI, minimum(div(step, total), 1)))));
}
