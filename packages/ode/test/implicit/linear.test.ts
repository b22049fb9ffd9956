import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Jacobian } from '../../src/linear/jacobian.js';
import { ShiftedLU } from '../../src/linear/lu.js';
import { createMatrix } from '../../src/linear/matrix.js';

test('the estimated Jacobian of a linear map, factored, inverts it for any band', () => {
  const band = fc.option(fc.record({ lower: fc.nat(5), upper: fc.nat(5) }), { nil: undefined });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), band, fc.nat(1000), (size, band, phase) => {
      const entry = (i: number, j: number): number =>
        band && (i - j > band.lower || j - i > band.upper)
          ? 0
          : Math.round(8 * Math.sin(phase + 7 * i * i + 3 * j * j));
      const rhs = (_: number, y: Float64Array, dy: Float64Array): void =>
        dy.forEach((_, i) => (dy[i] = y.reduce((sum, value, j) => sum + entry(i, j) * value, 0)));
      const jacobian = new Jacobian({ rhs, size, band });
      jacobian.update(0, new Float64Array(size), new Float64Array(size), new Float64Array(size).fill(1));
      const lu = new ShiftedLU(jacobian.matrix);
      lu.factor(3.3);
      lu.factor(0.7, phase % 2 ? new Float64Array(size).map((_, i) => 1 + (i % 3)) : undefined);
      const [x, product] = [new Float64Array(size).map((_, i) => i + 1), new Float64Array(size)];
      lu.solve(x);
      rhs(0, x, product);
      const magnitude = Math.max(...x.map(Math.abs));
      x.forEach((value, i) => expect(Math.abs(0.7 * value - product[i] - (i + 1))).toBeLessThan(1e-12 * magnitude));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a Jacobian too large to hold is refused', () => {
  expect(() => createMatrix(1e5)).toThrow('narrower band');
});
