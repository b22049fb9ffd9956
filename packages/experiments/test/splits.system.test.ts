import { expect, test } from '@jest/globals';
import { experiments } from '../src/index.js';
import { meanRunErrors } from './mean-run.js';

test('the mean training run of the flame has the known errors', () => {
  expect(meanRunErrors(experiments.flame)).toEqual([0.0116, 0.0041, 0.0038, 0.0435, 0.0395, 0.0671, 0.0612, 0.0841]);
});
