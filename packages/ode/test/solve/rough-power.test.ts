import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { roughExp2, roughLog2 } from '../../src/solve/rough-power.js';

test('the rough logarithm and power keep their stated accuracy', () => {
  fc.assert(
    fc.property(fc.integer({ min: -125_000, max: 125_000 }), (thousandths) => {
      const x = thousandths / 1000;
      expect(Math.abs(roughLog2(2 ** x) - x)).toBeLessThan(0.01);
      expect(Math.abs(roughExp2(x) / 2 ** x - 1)).toBeLessThan(0.006);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect([roughLog2(0), roughLog2(Infinity)]).toEqual([-127, 128]);
});
