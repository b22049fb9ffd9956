import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { adamsBashforth, adamsMoulton, bdf } from '../../src/float64.js';

const near = (values: number[], divisor: number): unknown[] =>
  values.map((value) => expect.closeTo(value / divisor, 12));
const even = (steps: number, dt: number): number[] => Array.from({ length: steps + 1 }, (_, i) => 1.7e9 + i * dt);

test('even times give the textbook weights, however far from zero', () => {
  expect(bdf(6).weights(even(6, 0.5))).toEqual({
    alpha: near([10, -72, 225, -400, 450, -360, 147], 147),
    beta: near([0, 0, 0, 0, 0, 0, 30], 147),
  });
  expect(adamsMoulton(6).weights(even(6, 1))).toEqual({
    alpha: [0, 0, 0, 0, 0, -1, 1],
    beta: near([-863, 6312, -20211, 37504, -46461, 65112, 19087], 60480),
  });
  expect(adamsBashforth(3).weights(even(3, -1)).beta).toEqual(near([5, -16, 23, 0], -12));
});

test('on uneven times each formula is exact for polynomials up to its order, and no further', () => {
  const gaps = fc.array(fc.double({ min: 0.2, max: 0.6, noNaN: true }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(bdf, adamsMoulton, adamsBashforth), gaps, (family, sizes) => {
      const times = sizes.reduce((all, gap, i) => [...all, all[i] + gap], [0.1]);
      const formula = family(sizes.length);
      const { alpha, beta } = formula.weights(times);
      const residual = (p: number): number =>
        Math.abs(times.reduce((sum, t, i) => sum + alpha[i] * t ** p - beta[i] * p * t ** (p - 1), 0));
      for (let p = 0; p <= formula.order; p++) expect(residual(p)).toBeLessThan(1e-9);
      expect(residual(formula.order + 1)).toBeGreaterThan(1e-6);
    }),
    { seed: 1 },
  );
});

test('bad orders and times are refused', () => {
  expect(() => bdf(7)).toThrow('from 1 to 6');
  expect(() => adamsMoulton(1.5)).toThrow('whole number');
  for (const times of [
    [0, 1],
    [0, 0, 1],
    [0, 2, 1],
    [0, 1, 1],
    [NaN, 1, 2],
    [0, 1, 2, 3],
  ]) {
    expect(() => bdf(2).weights(times)).toThrow('3 distinct times in order');
  }
});
