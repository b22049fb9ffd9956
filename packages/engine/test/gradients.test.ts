import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { evaluate, graph as g, solveGraph } from '../src/index.js';
import { BOGACKI_SHAMPINE, CASES, generator, makeCase, probe } from './cases.js';

/** Compares the gradient of `loss` along a random direction with a central difference, for each input in turn. */
function expectGradients(loss, feeds, seed, tolerance) {
  const { uniform } = generator(seed);
  const slopes = evaluate(g.gradients(loss, [...feeds.keys()]), feeds);
  [...feeds].forEach(([node, values], i) => {
    const direction = Float64Array.from(values, () => uniform(-1, 1));
    const at = (h) =>
      evaluate(
        [loss],
        new Map(feeds).set(
          node,
          direction.map((d, j) => values[j] + h * d),
        ),
      )[0][0];
    const difference = (at(1e-6) - at(-1e-6)) / 2e-6;
    const slope = direction.reduce((total, d, j) => total + d * slopes[i][j], 0);
    expect(Math.abs(slope - difference)).toBeLessThan(tolerance * (1 + Math.abs(difference)));
  });
}

const seeds = fc.nat(2 ** 20);

// The gradient of an adaptive solve holds the steps still, so it differs from a difference by the solver's error.
const toleranceFor = (kind) => (kind === 'adaptive solve' ? 1e-3 : 1e-6);

test.each(Object.keys(CASES))('the gradient of %s matches finite differences', (kind) => {
  const property = fc.property(seeds, (seed) => {
    const { output, feeds } = makeCase(CASES[kind], seed, 4);
    expectGradients(probe(output), feeds, seed + 1, toleranceFor(kind));
  });
  fc.assert(property, { seed: 1, numRuns: kind.includes('solve') ? 3 : 8, endOnFailure: true });
});

test.each(['tanh', 'exp', 'sigmoid', 'elu', 'pow', 'perceptron', 'decoder', 'fixed solve', 'adaptive solve'])(
  'the second derivative of %s matches finite differences',
  (kind) => {
    const { output, feeds } = makeCase(CASES[kind], 3, 3);
    const slopes = g.gradients(probe(output), [...feeds.keys()]);
    expectGradients(slopes.map(probe).reduce(g.add), feeds, 4, 10 * toleranceFor(kind));
  },
);

test('an unused input, and one behind stopGradient, get zeros', () => {
  const [x, unused] = [g.variable([2]), g.variable([3])];
  const slopes = g.gradients(g.sum(g.mul(x, g.stopGradient(x))), [x, unused]);
  expect(evaluate(slopes, [[x, [2, 3]]]).map((own) => [...own])).toEqual([
    [2, 3],
    [0, 0, 0],
  ]);
});

test('a trial step that gives NaN stays out of the gradient', () => {
  // y = (√y₀ − kt/2)² nears zero, where long steps overshoot into negative y.
  const k = g.variable([]);
  const field = (_, y) => g.mul(g.neg(k), g.sqrt(y));
  const stepping = { rtol: 1e-2, atol: 1e-2, maxSteps: 100 };
  const { ys } = solveGraph(field, g.constant([1], [1, 1]), g.constant([1]), BOGACKI_SHAMPINE, stepping);
  const [[y], [slope]] = evaluate([ys, ...g.gradients(ys, [k])], [[k, [1.9]]]);
  expect(y).toBeCloseTo(0.0025, 1);
  expect(slope).toBeCloseTo(-0.05, 0);
});
