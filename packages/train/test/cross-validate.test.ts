import { expect, test } from '@jest/globals';
import { createModel } from '@pnode/model';
import { crossValidate, type RunSource } from '../src/index.js';
import { rotor, turning } from './rotor.js';
import { device } from './support.js';

const fitOne = async () => createModel(rotor(), { device });

test('each run is measured by a fit that never saw it or its twin, and test runs take no part', async () => {
  const rates = [2, 1, 3, 1.5, 2.5, 3.5, 2];
  const runs = [...rates.map((rate) => turning(rate, 'val', { height: 1 + rate / 100 })), turning(1.2, 'test')];
  const seen: RunSource[][] = [];
  const result = await crossValidate(runs, 3, (own, fold) => ((seen[fold] = own), fitOne()));
  expect(result.runs.map(({ fold }) => fold)).toEqual([2, 0, 1, 1, 0, 2, 2]);
  for (const { mu, fold, error, outside, baselines } of result.runs) {
    expect(seen[fold].map((run) => run.mu)).not.toContainEqual(mu);
    expect(error).toBeCloseTo(mu.rate / 100 / Math.hypot(1, 1 + mu.rate / 100), 5);
    expect(outside).toBe(mu.rate > 3);
    expect(baselines['nearest run']).toBeGreaterThan(0.1);
  }
  expect(seen.flat().map(({ split }) => split)).toEqual(Array.from({ length: 2 * rates.length }));
  expect(result.surrogate).toBeCloseTo(Math.hypot(...result.runs.map(({ error }) => error)) / Math.sqrt(7), 9);
  expect(result.findings[1]).toMatch('the 6 of them that needed no extrapolation');
});

test('too few runs or too many folds are refused before any fit', async () => {
  const runs = [turning(1, 'train'), turning(2, 'train'), turning(3, 'test')];
  await expect(crossValidate(runs, 3, fitOne)).rejects.toThrow('3 folds of 2 runs. Choose from 2 to 2');
  await expect(crossValidate(runs.slice(1), 2, fitOne)).rejects.toThrow('needs two runs');
});
