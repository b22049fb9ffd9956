import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { createModel, mergeSurrogates, type MeasuredError, type Surrogate } from '@pnode/model';
import { spreadRuns, suggestRuns, type SuggestOptions } from '../src/index.js';
import { rotor } from './rotor.js';
import { device, expectClose } from './support.js';

const measured = (rate: number, error = 0.01, split: MeasuredError['split'] = 'train'): MeasuredError => ({
  run: 'a run',
  split,
  mu: { rate },
  error,
});

async function ratesFor(
  errors: MeasuredError[],
  count: number,
  options?: SuggestOptions,
  surrogate: Surrogate = rotor(),
) {
  const model = createModel({ ...surrogate, info: { ...surrogate.info, errors } }, { device });
  return (await suggestRuns(model, count, { ...options, device })).runs.map(({ rate }) => rate);
}

test('a first design is the centre, then the corners, in the logarithm where asked', () => {
  const spans = [
    { name: 'a', range: [1e-4, 1], log: true },
    { name: 'b', range: [1000, 1000.5] },
    { name: 'fixed', range: [7, 7] },
  ] as const;
  const [centre, ...corners] = spreadRuns(spans, 5);
  expect(centre).toEqual({ a: 0.01, b: 1000.25, fixed: 7 });
  expect(new Set(corners)).toEqual(new Set([1e-4, 1].flatMap((a) => [1000, 1000.5].map((b) => ({ a, b, fixed: 7 })))));
});

test('a batch fills the largest gaps first, and a test run changes nothing', async () => {
  const known = [1, 1.2, 3].map((rate) => measured(rate));
  const rates = await ratesFor(known, 3);
  expectClose([rates[0], ...rates.slice(1).sort((a, b) => a - b)], [2.1, 1.65, 2.55], 2);
  expect(await ratesFor([...known, measured(2.1, 9, 'test')], 3)).toEqual(rates);
  expect(await ratesFor(known, 1, { ranges: { rate: [1, 5] } })).toEqual([5]);
  expect((await ratesFor(known, 1, { avoid: [{ rate: 2 }] }))[0]).toBeCloseTo(2.5, 2);
});

const above = (rates: readonly number[]): number => rates.filter((rate) => rate > 2).length;

test('runs go where the errors are large, and where the members disagree', async () => {
  const even = range(5).map((i) => measured(1 + i / 2));
  expect(above(await ratesFor(even, 12))).toBe(6);
  const uneven = range(5).map((i) => measured(1 + i / 2, i > 2 ? 0.1 : 0.01));
  expect(above(await ratesFor(uneven, 12))).toBeGreaterThanOrEqual(9);
  expect(above(await ratesFor(even, 12, {}, mergeSurrogates([rotor(), rotor(1e-3)])))).toBeGreaterThanOrEqual(8);
});

test('bad ranges and counts are refused', async () => {
  await expect(ratesFor([], 1, { ranges: { Rate: [1, 2] } })).rejects.toThrow('no parameter "Rate"');
  await expect(ratesFor([], 1, { ranges: { rate: [2, 1] } })).rejects.toThrow('the lower first');
  await expect(ratesFor([], 1, { ranges: { rate: [2, 2] } })).rejects.toThrow('No parameter varies');
  await expect(ratesFor([], 1001)).rejects.toThrow('from 1 to 1000');
  expect(() => spreadRuns([{ name: 'a', range: [0, 1], log: true }], 1)).toThrow('logarithmic');
});
