import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, solveGraph, withEndStage } from '@pnode/engine';
import * as ode from '../../src/float64.js';
import { dot, rootedTrees } from '../../src/methods/trees.js';

test('there are as many trees of each order as there should be', () => {
  const trees = rootedTrees([[]], 8);
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((n) => trees.filter(({ order }) => order === n).length)).toEqual([
    1, 1, 2, 4, 9, 20, 48, 115,
  ]);
});

describe.each([
  { method: ode.euler, interpolant: 1 },
  { method: ode.midpoint, interpolant: 2 },
  { method: ode.heun, interpolant: 2 },
  { method: ode.rk4, interpolant: 3 },
  { method: ode.bogackiShampine, interpolant: 3 },
  { method: ode.dormandPrince, interpolant: 4 },
  { method: ode.tsitouras, interpolant: 4 },
  { method: ode.princeDormand8, interpolant: 7 },
])('$method.name', ({ method, interpolant }) => {
  test('meets its order conditions to rounding', () => {
    const { a, b, dense, error } = withEndStage(ode.defineTableau(method));
    const misses = rootedTrees(a, method.order).flatMap(({ order, density, stages }) => [
      dot(b, stages) - 1 / density,
      error && order <= error.order ? dot(error.weights, stages) : 0,
      // The interpolant's weights are a hundred times larger, and so is their rounding.
      ...(order > interpolant
        ? []
        : dense.map((row, j) => (dot(row, stages) - (j + 1 === order ? 1 / density : 0)) / 100)),
    ]);
    expect(Math.max(...misses.map(Math.abs))).toBeLessThan(5e-14);
  });

  test('means the same to the graph solver', () => {
    const times = [0, 0.1, 0.6, 1];
    const { ys } = solveGraph(
      (_, y) => graph.mul(-1, graph.square(y)),
      graph.constant([1], [1, 1]),
      graph.constant(times),
      method,
      { steps: 4 },
    );
    const { y } = ode.solve((_, y, dy) => dy.set([-(y[0] ** 2)]), [1], times, { method, dt: 0.25 });
    expect([...evaluate([ys])[0]]).toEqual(y.map(([value]) => expect.closeTo(value, 12)));
  });
});

test.each([
  [{ b: [0.5, 0.5] }, 'expected 4 finite numbers'],
  [{ c: [0, 0.5, 0.4, 1] }, 'a[2] sums to 0.5'],
  [{ a: [[], [0.5], [0.5, 0], [0, 0, 1]] }, 'b has order 2, not 4'],
  [{ order: 5 }, 'b has order 4, not 5'],
  [{ order: 99 }, 'from 1 to 14'],
  [{ error: { weights: [1, 0, 0, -1], order: 2 } }, 'embedded solution has order 1'],
  [{ error: { weights: [0, 0, 0, 0], order: 2 } }, 'all zero'],
  [{ dense: [[1, 0, 0, 0, 0]] }, 'column 0 of dense'],
  [{ errors: [] }, 'no option "errors"'],
])('defineTableau refuses %j', (change, message) => {
  expect(() => ode.defineTableau({ ...ode.rk4, ...change })).toThrow(message);
});

test("a user's pair whose estimate uses the end slope adapts its steps", () => {
  const ralston = ode.defineTableau({
    name: 'ralston',
    order: 2,
    c: [0, 2 / 3, 1],
    a: [[], [2 / 3], [1 / 4, 3 / 4]],
    b: [1 / 4, 3 / 4, 0],
    error: { weights: [1 / 4, 3 / 4, -1], order: 1 },
  });
  const { y, stats } = ode.solve((_, y, dy) => dy.set([-y[0]]), [1], [0, 1], { method: ralston });
  expect(y[1][0]).toBeCloseTo(Math.exp(-1), 6);
  expect(stats.evaluations).toBe(2 + 2 * (stats.steps + stats.rejected));
});
