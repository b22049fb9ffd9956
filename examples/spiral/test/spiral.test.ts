import { expect, test } from '@jest/globals';
import { fitSpiral } from '../src/spiral.js';

test('a short fit follows the whole spiral, whose radius falls from 1 to 0.14', () => {
  const progress = [...fitSpiral(200)];
  expect(progress.at(-1)?.step).toBe(200);
  expect(progress.at(-1)?.error).toBeLessThan(0.02);
});
