import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import fc from 'fast-check';
import { createModel, loadModel, mergeSurrogates, type BandWeights, type Surrogate } from '../src/index.js';
import { distanceToHull } from '../src/hull.js';
import { decaySurrogate, expectClose, faded, fadingSurrogate, square } from './support.js';

const profile = [1, 2, 3, 5];
const member = (gain: number, latent = 2): Surrogate => fadingSurrogate(profile, [4, 1], square, { gain, latent });
const ensemble = mergeSurrogates([member(0.9), member(1, 3), member(1.1)]);
const mu = { k: 10, height: 2 };

test('an ensemble comes back from its bytes, and predicts the mean of members of any latent size', async () => {
  const model = await loadModel(createModel(ensemble).toBytes());
  const { t, u, z, geometry, units } = await model.predict(mu, { latent: true });
  expectClose(u, faded(profile, mu, t));
  expectClose(
    z!,
    [...t].flatMap((time) => [1, 1].map(() => 0.9 * 2 * 10 ** -time)),
  );
  expectClose(await model.decode(z!), faded(profile, { ...mu, height: 1.8 }, t));
  expect(geometry).toEqual(square);
  expect(units).toEqual({ time: 's', channels: { c0: 'K' }, parameters: { k: '1/s' } });
});

test('an array that members have in common is stored once', () => {
  const large = (): Surrogate => fadingSurrogate(range(20_000), [20_000, 1]);
  const [one, three] = [large(), mergeSurrogates(range(3).map(large))].map((own) => createModel(own).toBytes().length);
  expect(three).toBeLessThan(1.05 * one);
});

test('times are decoded in several batches, of which the last is not full', async () => {
  const long = range(40_000).map((i) => Math.sin(i));
  const times = range(19).map((n) => n / 18);
  const { u } = await createModel(fadingSurrogate(long, [40_000, 1])).predict(mu, { times });
  const expected = faded(long, mu, times);
  expect(u.reduce((worst, own, i) => Math.max(worst, Math.abs(own - expected[i])), 0)).toBeLessThan(1e-4);
});

test('surrogates of different runs are not merged', () => {
  expect(() => mergeSurrogates([member(1), decaySurrogate()])).toThrow('0 and 1 differ in their snapshot shape');
});

test('a logarithmic parameter must be positive', async () => {
  await expect(createModel(ensemble).predict({ k: 0, height: 2 })).rejects.toThrow('"k" is 0. Give it a positive');
});

async function bandOf(weights: Partial<BandWeights>, at = mu, times = [0.5]): Promise<Float64Array> {
  const channels = [{ floor: 0, time: 0, parameters: 0, spread: 0, ...weights }];
  const band = {
    level: 0.9,
    channels,
    centres: [
      [0.5, 0.5],
      [0, 1],
      [1, 1],
    ],
    reach: 0.25,
  };
  const model = await loadModel(createModel({ ...ensemble, info: { ...ensemble.info, band } }).toBytes());
  return (await model.predict(at, { times, band: true })).band!;
}

test.each<[keyof BandWeights, number]>([
  ['spread', 0.1],
  ['time', Math.log(10)],
  // Over their ranges, log k changes by log 100 and the height by 2.
  ['parameters', Math.hypot(0.5 * Math.log(100), 2 / mu.height)],
])("the band's %s term is what the formula says", async (term, factor) => {
  const sizes = faded(profile, mu, [0.5]).map((own) => own - 10);
  const ratios = (await bandOf({ [term]: 1 })).map((own, i) => own / (factor * sizes[i]));
  expectClose(ratios, [1, 1, 1, 1], term === 'spread' ? 4 : 1);
});

test('the band widens away from the training runs, and past their hull, their range and their end', async () => {
  const widths = [
    await bandOf({ floor: 1 }),
    await bandOf({ floor: 1 }, { k: 10, height: 2.5 }),
    await bandOf({ floor: 1 }, { k: 10, height: 1.86 }),
    await bandOf({ floor: 1 }, { k: 100, height: 3.2 }),
    await bandOf({ floor: 1 }, mu, [1.1]),
  ];
  expectClose(
    widths.map(([first]) => first),
    [2, 2 * Math.SQRT2, 4 * Math.hypot(1, 0.07 / 0.25), 4 * Math.hypot(1, 0.1 / 0.25) * (1 + 0.1 / 0.07), 4],
  );
});

test('the distance to the hull of the corners of a cube is that to the cube', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: -1, max: 2, noNaN: true }), { minLength: 1, maxLength: 5 }), (point) => {
      const corners = range(2 ** point.length).map((i) => point.map((_, axis) => (i >> axis) & 1));
      expect(distanceToHull(corners, point)).toBeCloseTo(
        Math.hypot(...point.map((own) => Math.max(0, -own, own - 1))),
        3,
      );
    }),
    { seed: 1 },
  );
});
