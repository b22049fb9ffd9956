import { expect, test } from '@jest/globals';
import { leavesSupport } from '../src/system/support.js';

test('an angle may turn past its range without leaving the training data, and other states may not', () => {
  const range = [0, 1] as const;
  const support = { states: [range, range], angles: [true, false], parameters: {} };
  const system = { states: ['phase', 'height'], parameters: {}, rhs() {}, support };
  expect(leavesSupport(system, {}, [[40, 0.5]])).toBe(false);
  expect(leavesSupport(system, {}, [[0.5, 40]])).toBe(true);
});
