import { expect, test } from '@jest/globals';
import { ARITY, evaluate, graph as g, range, wasmDevice } from '../src/index.js';
import { compute } from './conformance.js';

const magnitudes = range(400).map((i) => Math.fround(10 ** (i / 50 - 6) * 0.83));
const ORDINARY = [...magnitudes, ...magnitudes.map((x) => -x), 0];
const UNARY = Object.keys(ARITY).filter((fn) => ARITY[fn] === 1);

async function both(node) {
  return [(await compute(wasmDevice(), [node]))[0], evaluate([node])[0].map(Math.fround)];
}

test.each(UNARY)('%s is good to a few roundings over eight decades', async (fn) => {
  const [actual, expected] = await both(g.map(fn as never, g.constant(ORDINARY)));
  const floor = ['sin', 'cos'].includes(fn) ? 1e-7 : 1e-37;
  const wrong = ORDINARY.filter(
    (_, i) =>
      !Object.is(actual[i], expected[i]) &&
      !(Math.abs(actual[i] - expected[i]) <= 1e-6 * Math.abs(expected[i]) + floor),
  );
  expect(wrong).toEqual([]);
});

test.each(UNARY)('%s treats NaN, infinities and huge numbers as float64 does', async (fn) => {
  const inputs = ['sin', 'cos'].includes(fn) ? [NaN, Infinity] : [NaN, Infinity, -Infinity, 1e30, -1e30, 200, -200];
  const rounded = (values) => Array.from(values, (x: number) => Number(x.toPrecision(5)) + 0);
  const [actual, expected] = await both(g.map(fn as never, g.constant(inputs)));
  expect(rounded(actual)).toEqual(rounded(expected));
});

test('pow handles signs, zeros and whole exponents', async () => {
  const [actual, expected] = await both(
    g.map('pow', g.constant([-2, 0, 0.5, 3], [4, 1]), g.constant([-3, -0.5, 0, 2, 2.5])),
  );
  const rounded = (values) => Array.from(values, (x: number) => Number(x.toPrecision(5)) + 0);
  expect(rounded(actual)).toEqual(rounded(expected));
});

test('noise is uniform, and unrelated from one position or key to the next', () => {
  const count = 20_000;
  const [a, b] = evaluate([1, 2].map((key) => g.sub(g.map('noise', g.iota(count), key), 0.5)));
  const mean = (f) => a.reduce((total, _, i) => total + f(i), 0) / count;
  expect(Math.abs(mean((i) => a[i]))).toBeLessThan(0.007);
  expect(mean((i) => a[i] ** 2)).toBeCloseTo(1 / 12, 2);
  for (const other of [(i) => b[i], (i) => a[(i + 1) % count]])
    expect(Math.abs(mean((i) => a[i] * other(i)))).toBeLessThan(0.002);
});
