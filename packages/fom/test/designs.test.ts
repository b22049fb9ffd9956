import { expect, test } from '@jest/globals';
import { latinHypercube, parameterGrid } from '@pnode/fom';
import fc from 'fast-check';

test('a grid holds every combination, the last parameter changing fastest', () => {
  const rows = parameterGrid({ a: [5, 1], b: { from: 0.1, to: 0.4, count: 4 }, c: { from: 0, to: 1, count: 1 } });
  expect(rows).toEqual([5, 1].flatMap((a) => [0.1, 0.2, 0.3, 0.4].map((b) => ({ a, b, c: 0.5 }))));
});

test('a Latin hypercube has one point in each part of each range', () => {
  const property = fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(1000), (count, seed) => {
    const rows = latinHypercube({ a: [0, count], b: [-count, 0] }, count, seed);
    for (const part of [rows.map(({ a }) => a), rows.map(({ b }) => b + count)]) {
      expect(part.map(Math.floor).sort((p, q) => p - q)).toEqual([...rows.keys()]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('its parameters are unrelated, and its seed decides it', () => {
  const draw = (seed: number) => latinHypercube({ a: [-1, 1], b: [-1, 1] }, 1000, seed);
  expect(Math.abs(draw(0).reduce((sum, { a, b }) => sum + (3 * a * b) / 1000, 0))).toBeLessThan(0.1);
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

test('mistakes are named', () => {
  const span = { from: 0, to: 1, count: 2000 };
  expect(() => parameterGrid({ a: span, b: span })).toThrow('4000000 runs are over the limit');
  expect(() => parameterGrid({ a: [1, 1] })).toThrow('expected distinct, finite values');
  expect(() => parameterGrid({ a: [] })).toThrow('the number of values of a is 0');
  expect(() => latinHypercube({ a: [1, 0] }, 3)).toThrow('the range of a is [1,0]');
});
