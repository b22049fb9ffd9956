// Orders are measured on the graph in float64, since float32 rounding would swamp the higher ones.
import { expect, test } from '@jest/globals';
import { evaluate, graph, range, solveGraph, type Node, type solver } from '@pnode/engine';
import * as ode from '../../src/index.js';

/** From any one start, the leading term of an error may happen to vanish. */
const STARTS = range(12).map((i) => i / 2);
const exact = (t: number): number => 1 / (2 - Math.sin(t));

/** The largest error of y′ = y²·cos t, at the fraction `at` of a span. */
function errorOf(method: solver.GraphMethod, span: number, steps: number, at: number): number {
  const field = (t: Node, y: Node): Node => {
    const cosine = graph.map('cos', graph.add(graph.constant(STARTS), graph.mul(span, t)));
    return graph.mul(graph.mul(span, graph.square(y)), graph.spread(cosine, y.shape));
  };
  const y0 = graph.constant(STARTS.map(exact), [STARTS.length, 1]);
  const [ys] = evaluate([solveGraph(field, y0, graph.constant([at]), method, { steps }).ys]);
  return Math.max(...STARTS.map((start, i) => Math.abs(ys[i] - exact(start + at * span))));
}

test.each<[string, solver.GraphMethod, number, number]>([
  ['euler', ode.euler, 1, 32],
  ['midpoint', ode.midpoint, 2, 32],
  ['heun', ode.heun, 2, 32],
  ['rk4', ode.rk4, 3, 32],
  ['bogackiShampine', ode.bogackiShampine, 3, 32],
  ['dormandPrince', ode.dormandPrince, 4, 48],
  ['tsitouras', ode.tsitouras, 4, 48],
  ['princeDormand8', ode.princeDormand8, 7, 3],
  ['rodas4', ode.rodas4.tableau, 3, 32],
])('%s and its interpolant have their orders', (_, method, interpolantOrder, steps) => {
  const ofSteps = Math.log2(errorOf(method, 1, steps, 1) / errorOf(method, 1, 2 * steps, 1));
  // Inside one step, an interpolant of order p is off by a multiple of h^(p + 1).
  const ofInterpolant = Math.log2(errorOf(method, 1 / steps, 1, 0.3) / errorOf(method, 0.5 / steps, 1, 0.3)) - 1;
  expect(Math.abs(ofSteps - method.order)).toBeLessThan(0.3);
  expect(Math.abs(ofInterpolant - interpolantOrder)).toBeLessThan(0.3);
});
