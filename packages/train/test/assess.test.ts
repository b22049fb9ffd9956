import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { createModel, loadModel, type Surrogate } from '@pnode/model';
import { assess, errorOn } from '../src/index.js';
import type { SplitRun } from '../src/surrogate/split.js';
import { rotor, turning } from './rotor.js';
import { device, expectClose } from './support.js';

type Flaws = Parameters<typeof turning>[2];

const setOf = (training: Flaws, heldOut: Flaws = training): SplitRun[] => [
  turning(1, 'train', training),
  turning(3, 'train', training),
  turning(2, 'test', heldOut),
];

const infoOf = async (runs: readonly SplitRun[], surrogate = rotor()) =>
  (await assess(surrogate, runs, { device })).info;
const findingsOn = async (runs: readonly SplitRun[], surrogate?: Surrogate) =>
  (await infoOf(runs, surrogate)).report!.findings.join('\n');

test('the error splits into the distance from the circle and the lag along it', async () => {
  const [radius, lead] = [1.2, 0.5];
  const runs = setOf({ radius, lead });
  const { errors, report } = await infoOf(runs);
  const norm = Math.hypot(radius, 1);
  const gaps = Array.from(runs[2].t, (t) => Math.sqrt(radius ** 2 + 1 - 2 * radius * Math.cos(lead * t)) / norm);
  const error = Math.hypot(...gaps) / Math.sqrt(gaps.length);
  const { compression, dynamics, byTime, byChannel } = report!.runs[2];
  expect(errors[2]).toEqual({ run: 'test 2', split: 'test', mu: { rate: 2 }, error: expect.closeTo(error, 5) });
  expectClose(byTime.error, gaps, 3);
  expect(byChannel[2]).toBe(0);
  expect(compression / ((radius - 1) / norm)).toBeCloseTo(1, 1);
  expect(Math.hypot(compression, dynamics)).toBeCloseTo(error, 5);
});

test('the findings name the part that dominates, and its remedy', async () => {
  expect(await findingsOn(setOf({ radius: 1.01 }))).toMatch(/error is compression.*--latent above 1/);
  const { report } = await infoOf(setOf({ lead: 1 }));
  expect(report!.runs[2].compression).toBeLessThan(1e-3);
  expect(report!.findings.join()).toMatch(/error is dynamics.*--steps/);
});

test('they say who wins, on test runs if there are any', async () => {
  const { report } = await infoOf([...setOf({ radius: 1.01 }), turning(1.5, 'val', { radius: 5 })]);
  // Halfway between two runs, a straight line shortens the radius by cos t.
  const shortfall =
    Math.hypot(...range(41).map((n) => 1.01 * (1 - Math.cos(n / 40)))) / Math.sqrt(41 * (1.01 ** 2 + 1));
  expect(report!.comparison).toMatchObject({
    split: 'test',
    baselines: { interpolation: expect.closeTo(shortfall, 9) },
  });
  expect(report!.runs.map(({ baselines }) => baselines !== undefined)).toEqual([false, false, true, true]);
  expect(report!.findings[0]).toMatch(/^On the test runs the surrogate is 22 times as accurate/);
  expect(report!.findings.join()).not.toMatch(/optimistic|More runs|far worse|extrapolation/);
  expect(await findingsOn(setOf({ radius: 3 }))).toMatch(/^A baseline wins/);
});

test('they warn of too few runs, no held-out runs, validation runs, extrapolation and a weak channel', async () => {
  const training = setOf({ radius: 1.01 }).slice(0, 2);
  const scarce = await findingsOn(setOf({ radius: 1.01 }, { radius: 1.1 }));
  expect(scarce).toMatch(/9.6 times that on the training runs. More runs/);
  expect(scarce).not.toMatch('--latent');
  expect(await findingsOn(training)).toMatch(/^No run was held out/);
  expect(await findingsOn([...training, turning(4, 'val')])).toMatch(/val 4 is one of extrapolation[^]*optimistic/);
  expect(await findingsOn(setOf({ radius: 1.001, height: 1.1 }))).toMatch(/"height" is far worse.* 9.1%/);
});

test('coverage is the share of held-out values in the band', async () => {
  const plain = rotor();
  const channels = range(3).map(() => ({ floor: 0.05, time: 0, parameters: 0, spread: 0 }));
  const banded = { ...plain, info: { ...plain.info, band: { level: 0.9, channels, centres: [[0.5]], reach: 1 } } };
  const { report } = await infoOf(setOf({ height: 1.1 }), banded);
  expect(report!.runs.map(({ coverage }) => coverage)).toEqual([undefined, undefined, 2 / 3]);
  expect(report!.findings.join()).toMatch('The 90% band covers only 67%');
});

test('a surrogate that diverges is reported, and its report survives the model file', async () => {
  const assessed = await assess(rotor(1e38), [turning(1, 'train'), turning(3, 'test')], { device });
  expect(assessed.info.errors[1].error).toBe(Number.MAX_VALUE);
  expect(assessed.info.report!.findings.join()).toMatch(/diverges on .*test 3.*A baseline wins/);
  expect((await loadModel(createModel(assessed).toBytes())).info).toMatchObject({ report: assessed.info.report });
});

test('a long stored run is measured in pieces, from its own start', async () => {
  const t = range(2 ** 19 + 9).map((n) => 7 + n / 2 ** 20);
  const snapshot = (n: number) => [2 * Math.cos(n / 2 ** 19), 2 * Math.sin(n / 2 ** 19), 1];
  const model = createModel(rotor(), { device });
  const lengths: number[] = [];
  const watched: typeof model = {
    ...model,
    predict: (mu, options) => (lengths.push(options!.times!.length), model.predict(mu, options)),
  };
  expect(await errorOn(watched, { mu: { rate: 2 }, t, shape: [t.length, 3], snapshot })).toBeCloseTo(5 ** -0.5, 5);
  expect(lengths).toEqual([2 ** 19, 9]);
});
