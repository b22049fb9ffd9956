import { expect, test } from '@jest/globals';
import { createModel, relativeError, type PredictOptions } from '../src/index.js';
import { decaySurrogate, exact, expectClose } from './support.js';

const model = createModel(decaySurrogate());

test('a prediction is in physical units, at the training times, from the implied start', async () => {
  const { u, ...rest } = await model.predict({ rate: 2 });
  expectClose(u, exact(2, [5, 6, 7]));
  const t = Float64Array.of(5, 6, 7);
  expect(rest).toEqual({ mu: { rate: 2, fixed: 7 }, t, shape: [3, 2], channels: ['p', 'q'], outside: [] });
});

test('it takes other times in any order and another start, and says how they leave the data', async () => {
  const [times, initial] = [[9.3, 5.1, 6], [13, -0.5] as [number, number]];
  const { u, outside } = await model.predict({ rate: 0.5, fixed: 8 }, { times, initial });
  expectClose(u, exact(0.5, times, initial));
  expect(outside).toEqual([
    'rate = 0.5 is outside the training range, 1 to 3.',
    'fixed was 7 in every training run, so fixed = 8 has no effect.',
    'The training runs end at t = 7.',
    expect.stringContaining('The initial state is not the one'),
  ]);
});

test('calls at once do not mix, and a disposed model still predicts', async () => {
  const runs = await Promise.all([1, 3].map((rate) => model.predict({ rate })));
  model.dispose();
  runs.push(await model.predict({ rate: 2 }));
  for (const { mu, u } of runs) expectClose(u, exact(mu.rate, [5, 6, 7]));
});

test.each<[Record<string, number>, PredictOptions, string]>([
  [{ rat: 2 }, {}, 'no parameter "rat". Its parameters are rate, fixed'],
  [{}, {}, '"rate" has no value. Give it a number; it was trained from 1 to 3'],
  [{ rate: NaN }, {}, '"rate" is NaN'],
  [{ rate: 2 }, { times: [4] }, 'The time 4 is not allowed'],
  [{ rate: 2 }, { times: [] }, 'There are no times'],
  [{ rate: 2 }, { times: [1e12] }, 'Times may go up to'],
  [{ rate: 2 }, { initial: [1] }, 'has 1 values, but a snapshot has the shape [2]'],
  [{ rate: 2 }, { initial: [1, NaN] }, 'Value 1 of the initial state is NaN'],
  [{ rate: 2 }, { time: [5] } as never, 'no option "time"'],
  [{ rate: 1e4 }, {}, 'The prediction diverged. rate = 10000 is outside'],
])('%j with %j is refused', async (mu, options, message) => {
  await expect(model.predict(mu, options)).rejects.toThrow(message);
});

test('the relative error is a ratio of norms', () => {
  expect(relativeError([3, 5], [3, 4])).toBeCloseTo(0.2, 14);
});
