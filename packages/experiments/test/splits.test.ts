import { expect, test } from '@jest/globals';
import { experiments } from '../src/index.js';
import { meanRunErrors } from './mean-run.js';

// The expected values come from an independent implementation.
test.each([
  ['burgers-reconstruction', [0]],
  ['burgers-1', [0.0436, 0.1566]],
  ['burgers-2', [0.0178, 0.1055, 0.085, 0.1206]],
  ['nozzle', [0.071, 0.0458, 0.0953, 0.1428]],
])('the mean training run of %s has the known errors', (name, expected) => {
  const errors = meanRunErrors(experiments[name]);
  expect(errors).toEqual(expected);
  // Where all runs start alike, a NODE can learn no more than their mean.
  experiments[name].published.node?.forEach((published, i) => expect(published).toBeCloseTo(errors[i], 2));
});

test.each([
  ['burgers-latent', [4, 4]],
  ['burgers-set2', [6, 5]],
  ['burgers-set3', [8, 6]],
])('%s has the runs of burgers-2, and its test points', (name, counts) => {
  const [own, base] = [experiments[name], experiments['burgers-2']];
  expect([own.train.length, own.val.length]).toEqual(counts);
  expect([own.train.slice(0, 4), own.val.slice(0, 4), own.test]).toEqual([base.train, base.val, base.test]);
});

test.each(Object.keys(experiments))('%s tests on unseen points, but for reconstruction', (name) => {
  const { train, val, test: tests, published } = experiments[name];
  const points = [...train, ...val, ...tests].map((mu) => JSON.stringify(mu));
  expect(new Set(points).size).toBe(name === 'burgers-reconstruction' ? 1 : points.length);
  for (const errors of Object.values(published)) expect(errors).toHaveLength(tests.length);
});
