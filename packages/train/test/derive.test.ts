import { describe, expect, test } from '@jest/globals';
import { noise, range, sizeOf } from '@pnode/engine';
import { loadModel, relativeError } from '@pnode/model';
import fc from 'fast-check';
import { fit, scalingsOf, type FittedModel, type Run, type StoredRun } from '../src/index.js';
import { columnOf, tableOf } from '../src/objectives/resident.js';
import { datasetOf } from '../src/surrogate/dataset.js';
import { isUnordered } from '../src/surrogate/layout.js';
import { decay, device } from './support.js';

const evenly = (count: number, end = 1) => range(count).map((n) => (end * n) / (count - 1));
const sampled = (mu: Run['mu'], t: number[], snapshot: number[], value: (t: number, i: number) => number): Run => ({
  mu,
  t,
  u: Float64Array.from(t.flatMap((time) => range(sizeOf(snapshot)).map((i) => value(time, i)))),
  shape: [t.length, ...snapshot],
});
const bump = (x: number, width = 0.2) => Math.exp(-((x / width) ** 2));
const worstError = ({ info }: FittedModel) => Math.max(...info.errors.map(({ error }) => error));
const SPEEDS = [0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55];

describe('snapshots', () => {
  const scattered = (c: number) => sampled({ c }, evenly(12), [200, 1], (t, i) => bump(noise(i, 1) - 0.3 - c * t));
  const ordered = (c: number) => sampled({ c }, evenly(12), [200, 1], (t, i) => bump(i / 200 - 0.3 - c * t));

  test('nodes in no order are told from a line, with or without coordinates', () => {
    const shock = (c: number) => sampled({ c }, evenly(12), [100, 1], (t, i) => (i / 100 < 0.1 + c * t ? 4 : 1));
    expect([scattered, ordered, shock].map((make) => isUnordered(SPEEDS.map(make)))).toEqual([true, false, false]);
    const geometry = { kind: 'mesh', dimension: 1, points: Float64Array.from(range(200)), at: 'points' } as const;
    expect(isUnordered([{ ...ordered(0.3), geometry }])).toBe(true);
  });

  test('scattered nodes are fitted through POD, and the file predicts at the nodes', async () => {
    const model = await fit(SPEEDS.map(scattered), { device, steps: 600 });
    expect(model.info.training?.choices[0]).toMatch(/POD modes/);
    const { u, shape } = await (await loadModel(model.toBytes())).predict({ c: 0.42 });
    expect(shape).toEqual([12, 200, 1]);
    expect(relativeError(u, scattered(0.42).u)).toBeLessThan(0.01);
  });

  test('the mean square of the coefficients is that of the snapshots', async () => {
    const { training, compressed } = await datasetOf(SPEEDS.map(scattered), { device });
    const [{ u }, [{ scale }]] = [training[0] as Run, compressed!.channels];
    const [coefficients, { rank }] = [(compressed!.training[0] as Run).u, compressed!.modes];
    const change = (values: ArrayLike<number>, size: number) =>
      range(size).reduce((sum, i) => sum + (values[11 * size + i] - values[i]) ** 2, 0) / size;
    expect(change(coefficients, rank) / (change(u, 200) / scale ** 2)).toBeCloseTo(1, 3);
  });

  test('a 3D grid of odd sizes is fitted', async () => {
    const cube = (c: number) =>
      sampled(
        { c },
        evenly(6),
        [3, 5, 7, 1],
        (t, i) => 1 + bump((i % 7) / 7 - 0.2 - c * t, 0.5) * (1 + Math.floor(i / 7) / 15),
      );
    expect(worstError(await fit(SPEEDS.map(cube), { device, steps: 500 }))).toBeLessThan(0.01);
  });
});

test('runs may differ in their lengths and times, and predictions default to the longest', async () => {
  const runs = SPEEDS.map((c, k) => {
    const t = evenly(6 + 2 * k, 1 + k / 10).map((time) => 5 + time ** 1.5);
    return sampled({ c }, t, [2], (time, i) => 2 + Math.sin(4 * c * (time - 5) + i));
  });
  const model = await fit(runs, { device, steps: 600 });
  expect(worstError(model)).toBeLessThan(0.005);
  expect([...(await model.predict({ c: 0.3 })).t]).toEqual(runs[7].t);
});

test('runs that oscillate many times get a decoder that can follow them', async () => {
  const wake = (c: number) => sampled({ c }, evenly(160), [8, 1], (t, i) => Math.sin(i - (50 + 20 * c) * t));
  const errors = [];
  for (const waves of [0, undefined])
    errors.push(worstError(await fit(SPEEDS.map(wake), { device, steps: 3000, latent: 5, waves })));
  expect(errors[1]).toBeLessThan(Math.min(0.02, errors[0] / 5));
});

describe('initial states', () => {
  const points = range(20).map((k) => ({ a: noise(k, 2), b: noise(k, 3), hidden: noise(k, 4) }));
  const starting = (centre: (point: (typeof points)[number]) => number) =>
    points.map((point) =>
      sampled(
        { a: point.a, b: point.b },
        evenly(8),
        [16, 1],
        (t, i) => 1 + bump(i / 16 - centre(point) - 0.2 * point.b * t, 0.3),
      ),
    );
  const [following, free] = [starting(({ a }) => 0.2 + 0.4 * a), starting(({ hidden }) => 0.2 + 0.4 * hidden)];

  test('are found to be shared, to follow from the parameters, or to be free', async () => {
    const found = await Promise.all([starting(() => 0.3), following, free].map((runs) => datasetOf(runs, { device })));
    expect(found.map(({ starts }) => starts)).toEqual(['shared', 'determined', 'free']);
  });

  test('that are no polynomial of the parameters still need not be given, and another one is flagged', async () => {
    const model = await fit(following, { device, steps: 600 });
    const [run, other] = [
      following[0],
      following.toSorted((x, y) => y.mu.a - x.mu.a)[following[0].mu.a > 0.5 ? 19 : 0],
    ];
    expect(relativeError((await model.predict(run.mu)).u, run.u)).toBeLessThan(0.01);
    const flagged = async ({ u }: Run) =>
      (await model.predict(run.mu, { initial: (u as Float64Array).slice(0, 16) })).outside.join();
    expect(await flagged(run)).not.toMatch(/initial state/);
    expect(await flagged(other)).toMatch(/initial state/);
  });

  test('that are free go through the encoder, and an unfamiliar one is flagged', async () => {
    const model = await fit(free, { device, steps: 600 });
    expect(worstError(model)).toBeLessThan(0.02);
    await expect(model.predict(free[0].mu)).rejects.toThrow(/Give an initial state/);
    const outside = async (height: number) => {
      const initial = range(16).map((i) => 1 + height * bump(i / 16 - 0.4, 0.3));
      return (await model.predict({ a: 0.5, b: 0.5 }, { initial })).outside;
    };
    expect([await outside(1), await outside(-1)]).toEqual([
      [],
      ['The initial state is unlike those of the training runs.'],
    ]);
  });
});

describe('scalings', () => {
  const standard = { channels: 'standard', parameterReach: 1 } as const;
  const isLog = (values: number[]) =>
    scalingsOf(
      values.map((rate) => decay(rate)),
      standard,
    ).parameters[0].log ?? false;

  test('a parameter is logarithmic if it spans decades and is spread that way', () => {
    const sets = [
      [1e-3, 1e-2, 0.1, 1],
      [0.01, 0.34, 0.67, 1],
      [1, 2, 4, 8],
      [0, 0.01, 0.1, 1],
      [1e-3, 1],
    ];
    expect(sets.map(isLog)).toEqual([true, false, false, false, false]);
  });

  test('a fit follows a parameter over six decades', async () => {
    const at = (power: number) => sampled({ k: 10 ** power }, evenly(6), [1], (t) => 5 + t * power);
    const model = await fit(
      range(13).map((i) => at(i / 2 - 3)),
      { device, steps: 400 },
    );
    expect(relativeError((await model.predict({ k: 10 ** -2.25 })).u, at(-2.25).u)).toBeLessThan(0.005);
    await expect(fit([decay(0), decay(1)], { log: ['rate'] })).rejects.toThrow(/"rate" goes down to 0/);
    await expect(fit([decay(1), decay(2)], { log: ['rat'] })).rejects.toThrow(/no parameter "rat"/);
  });

  test('a constant channel and one of round-off do not spoil the others', async () => {
    const channels = (c: number, t: number, i: number) =>
      [Math.exp(-c * t), 7, 1e-16 * noise(Math.round(1e3 * (c + 9 * t)), 5)][i];
    const model = await fit(
      SPEEDS.map((c) => sampled({ c }, evenly(12), [3], (t, i) => channels(c, t, i))),
      { device, steps: 500 },
    );
    const { u } = await model.predict({ c: 0.42 }, { times: [1] });
    expect([...u]).toEqual([expect.closeTo(Math.exp(-0.42), 2), expect.closeTo(7, 7), expect.closeTo(0, 14)]);
  });
});

describe('streaming', () => {
  const stored = ({ u, ...run }: Run): StoredRun => ({
    ...run,
    snapshot(n) {
      const size = u.length / run.t.length;
      return (u as Float64Array).slice(n * size, (n + 1) * size);
    },
  });

  test('a table fits its memory, and its parts reach every run and nearly every snapshot', () => {
    const lengths = fc.array(fc.integer({ min: 2, max: 60 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(lengths, fc.integer({ min: 2, max: 300 }), (counts, room) => {
        const runs = counts.map((count, c) => sampled({ c }, evenly(count), [1], () => 0));
        const table = tableOf(runs, 4 * room);
        expect(table.rows * table.columns).toBeLessThanOrEqual(room);
        const seen = runs.map(() => new Set<number>());
        for (const turn of range(3 * table.parts * table.columns)) {
          const { run, moments } = columnOf(runs, table, turn % table.columns, Math.floor(turn / table.columns));
          expect(moments).toEqual(moments.toSorted((a, b) => a - b).with(0, 0));
          for (const n of moments) seen[run.mu.c].add(n);
        }
        seen.forEach((own, c) => {
          expect(Math.max(...own)).toBeLessThan(counts[c]);
          expect(own.size).toBeGreaterThanOrEqual(0.95 * counts[c]);
        });
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('runs that are held a part at a time give about as good a model', async () => {
    const runs = SPEEDS.map((c) => sampled({ c }, evenly(60), [16, 1], (t, i) => 1 + bump(i / 16 - 0.2 - c * t, 0.3)));
    const options = { device, steps: 600, straightness: { weight: 0, points: 0 } };
    const streamed = await fit(
      runs.map((run) => stored(run)),
      { ...options, memory: 4 * 16 * 7 * 12 },
    );
    expect(streamed.info.training?.choices.at(-1)).toMatch(/streamed in 6 parts/);
    expect(worstError(streamed)).toBeLessThan(2 * worstError(await fit(runs, options)));
  });

  test('a stored run that holds a NaN is named, with its time', async () => {
    const bad = sampled({ c: 2 }, evenly(5), [3], (t) => (t === 0.5 ? NaN : t));
    const runs = [sampled({ c: 1 }, evenly(5), [3], (t) => t), { ...bad, name: 'hot.h5' }];
    await expect(
      fit(
        runs.map((run) => stored(run)),
        { device },
      ),
    ).rejects.toThrow('hot.h5: it holds NaN at t = 0.5');
  });
});
