import { expect, test } from '@jest/globals';
import { graph, range } from '@pnode/engine';
import { calibrate, createModel, probe, type CalibrateOptions, type Observation } from '../src/index.js';
import { decaySurrogate, exact, faded, fadingSurrogate } from './support.js';

const profile = range(3000).map((i) => 1 + Math.sin(i));
const model = createModel(fadingSurrogate(profile, [3000, 1]));
const quantity = probe(model.info, { index: [0] });
const truth = { k: 7, height: 1.8 };
const observe = (mu: typeof truth, times: number[]): Observation[] =>
  times.map((t) => ({ quantity, t, value: faded([1], mu, [t])[0] }));

test('a probe gives the parameters back, with the standard errors of the linearised problem', async () => {
  const { mu, estimates, warnings, misfit } = await calibrate(model, observe(truth, [0, 1]), { sigma: 0.01 });
  expect(mu).toEqual({ k: expect.closeTo(7, 3), height: expect.closeTo(1.8, 4) });
  // With a = 2·height and b = a / k observed, k = a / b.
  const [a, b] = [3.6, 3.6 / 7];
  const expected = [0.01 * Math.hypot(1 / b, a / b ** 2), 0.005];
  expect(estimates.map(({ standardError }) => standardError)).toEqual(expected.map((own) => expect.closeTo(own, 4)));
  expect([warnings, misfit < 0.01]).toEqual([[], true]);
});

test('a whole run with noise and gaps gives them back to within its standard errors', async () => {
  const t = range(40).map((n) => n / 39);
  const u = faded(profile, truth, t).map((own, i) => (i % 11 === 0 ? NaN : own + 0.2 * ((Math.sin(i * i) * 1e4) % 1)));
  const { estimates, count } = await calibrate(model, { t, u, shape: [40, 3000, 1] });
  for (const { name, value, standardError } of estimates) {
    expect(Math.abs(value - truth[name as 'k'])).toBeLessThan(4 * standardError);
    expect(standardError / value).toBeLessThan(0.005);
  }
  expect(count).toBeLessThan(32 * 1024);
});

test('one observation determines a parameter only if the other is fixed', async () => {
  const one = observe(truth, [0.5]);
  const [loose, held] = [await calibrate(model, one), await calibrate(model, one, { fixed: { height: 1.8 } })];
  expect(loose.estimates.map(({ isIdentifiable }) => isIdentifiable)).toEqual([false, false]);
  expect(loose.warnings).toContain('The observations do not determine k. Fix it, or observe more.');
  expect(held.estimates).toEqual([
    { name: 'k', value: expect.closeTo(7, 3), standardError: Infinity, isAtEdge: false, isIdentifiable: true },
  ]);
});

test('a truth beyond the range ends at its edge, and says so', async () => {
  const { mu, warnings } = await calibrate(model, observe({ k: 7, height: 3.5 }, [0, 0.5, 1]), { sigma: 0.01 });
  expect(mu.height).toBe(3);
  expect(warnings).toEqual([
    expect.stringContaining('height = 3 is at the edge'),
    expect.stringContaining('residuals are larger'),
  ]);
});

test("the band bounds how far the model's own error moves a parameter", async () => {
  const band = { level: 0.9, channels: [{ floor: 0.01, time: 0, parameters: 0, spread: 0 }], centres: [], reach: 1 };
  const banded = createModel({ ...model.parts, info: { ...model.info, band } });
  const { estimates } = await calibrate(banded, observe(truth, [0, 0, 0]), { fixed: { k: 7 } });
  expect(estimates[0].modelError).toBeCloseTo(0.01, 5);
});

test('a second minimum is reported', async () => {
  // The field sees 2 + (rate − 2)², so rates on either side of 2 look alike.
  const surrogate = decaySurrogate();
  const { inputs, output } = surrogate.graphs.field;
  const mu = graph.variable([1, 2]);
  const folded = graph.mul(graph.constant([1, 0], [1, 2]), graph.add(1, graph.mul(2, graph.square(graph.sub(mu, 1)))));
  const field = { inputs: [inputs[0], mu], output: graph.substitute([output], new Map([[inputs[1], folded]]))[0] };
  const twin = createModel({ ...surrogate, graphs: { ...surrogate.graphs, field } });
  const result = await calibrate(twin, { t: [6, 7], u: exact(2.25, [6, 7]), shape: [2, 2] });
  const rates = [result.mu, ...result.rivals].map(({ rate }) => rate).sort((a, b) => a - b);
  expect(rates).toEqual([expect.closeTo(1.5, 3), expect.closeTo(2.5, 3)]);
  expect(result.warnings).toEqual([expect.stringContaining('Other parameters')]);
});

test.each<[Observation[], CalibrateOptions, string]>([
  [[], {}, 'no observed values'],
  [observe(truth, [1]), { fixed: truth }, 'No parameter is left'],
  [observe(truth, [1]), { fixed: { h: 1 } }, 'no parameter "h"'],
  [observe(truth, [-1]), {}, 'The time -1 is not allowed'],
  [observe(truth, [1]), { sigma: 0 }, 'sigma is 0'],
  [[{ quantity, t: 0, value: 1, sigma: 1 }, ...observe(truth, [1])], {}, 'Give every observation a positive one'],
  [observe(truth, [1]), { starts: 0.5 }, 'starts is 0.5'],
])('bad observations and options are refused', async (observations, options, message) => {
  await expect(calibrate(model, observations, options)).rejects.toThrow(message);
});
