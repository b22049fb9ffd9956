import { expect, test } from '@jest/globals';
import { noise, range } from '@pnode/engine';
import fc from 'fast-check';
import { snapshotOf, type Run, type StoredRun } from '../src/run.js';
import { parameterScalings } from '../src/surrogate/scaling.js';
import { baselineErrors } from '../src/trust/baselines.js';
import { linearWeights } from '../src/trust/linear-weights.js';
import { device, expectClose } from './support.js';

type Mu = Run['mu'];
type Law = (mu: Mu, time: number) => number[];

const evenly = (count: number, end = 1): number[] => range(count).map((n) => (end * n) / (count - 1));
const unevenly = (count: number, seed: number): number[] =>
  evenly(count).map((time, n) => (n === 0 || n === count - 1 ? time : time + (0.6 * (noise(n, seed) - 0.5)) / count));

function runOf(law: Law, mu: Mu, t = evenly(6)): Run {
  const u = t.flatMap((time) => law(mu, time - t[0]));
  return { mu, t, u, shape: [t.length, u.length / t.length] };
}

const scattered = (count: number, seed: number): Mu[] =>
  range(count).map((i) => ({ a: noise(2 * i, seed), b: noise(2 * i + 1, seed) }));

const errorsOn = async (training: readonly Run[], run: Run) =>
  (await baselineErrors(training, [run], { parameters: parameterScalings(training, 1) }))[0];

test('linear weights reproduce any plane, inside the points and beyond them', () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 30 }), fc.nat(1e6));
  fc.assert(
    fc.property(cases, ([axes, more, seed]) => {
      const [x, ...points] = range(axes + more + 1).map((i) => range(axes).map((k) => noise(i * axes + k, seed)));
      const weights = linearWeights(points, x);
      const moments = range(axes).map((k) => weights.reduce((sum, own, i) => sum + own * points[i][k], 0));
      expectClose([weights.reduce((a, b) => a + b), ...moments], [1, ...x], 4);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('they are multilinear on a full grid, and otherwise those of the Delaunay triangle', () => {
  const grid = [0, 1, 3].flatMap((a) => [0, 1].map((b) => [a, b]));
  expectClose(linearWeights(grid, [1.5, 0.2]), [0, 0, 0.6, 0.15, 0.2, 0.05]);
  // The point is in two triangles of this kite. Delaunay's has the short diagonal.
  const kite = [
    [-1, 0],
    [1, 0],
    [0, 0.3],
    [0, -0.3],
  ];
  expectClose(linearWeights(kite, [0.4, 0.06]), [0, 0.4, 0.4, 0.2]);
});

const smooth: Law = ({ a, b }, time) => range(5).map((i) => Math.sin(i + 2 * a * time) * Math.exp(-b * time));

test('interpolation converges at second order and the nearest run at first, and POD-RBF is far ahead', async () => {
  async function errorsWith(count: number) {
    const training = evenly(count).flatMap((a) => evenly(count).map((b) => runOf(smooth, { a, b })));
    const offset = 0.4 / (count - 1);
    return errorsOn(training, runOf(smooth, { a: 0.5 + offset, b: 0.5 - offset }));
  }
  const [coarse, fine] = [await errorsWith(5), await errorsWith(9)];
  expect(Math.log2(coarse['nearest run'] / fine['nearest run'])).toBeCloseTo(1, 1);
  expect(Math.log2(coarse.interpolation / fine.interpolation)).toBeCloseTo(2, 1);
  expect(coarse['POD-RBF']).toBeLessThan(coarse.interpolation / 30);
});

test('hundreds of scattered runs, some on a line or repeated, are no trouble', async () => {
  const wanted = runOf(smooth, { a: 0.41, b: 0.41 });
  const many = scattered(300, 1).map((mu) => runOf(smooth, mu));
  expect((await errorsOn([...many, ...many.slice(0, 50)], wanted))['POD-RBF']).toBeLessThan(1e-5);
  const onLine = await errorsOn(
    evenly(9).map((a) => runOf(smooth, { a, b: a })),
    wanted,
  );
  expect(onLine.interpolation).toBeLessThan(5e-3);
  expect(onLine['POD-RBF']).toBeLessThan(1e-4);
});

test('times are matched at fourth order, from each start', async () => {
  const wave: Law = (_, time) => [Math.sin(5 * time), Math.cos(5 * time)];
  const wanted = runOf(wave, {}, unevenly(200, 1));
  async function errorWith(count: number): Promise<number> {
    const late = unevenly(count, 2).map((time) => time + 7);
    return (await errorsOn([runOf(wave, {}, late)], wanted))['POD-RBF'];
  }
  expect(Math.log2((await errorWith(20)) / (await errorWith(80))) / 2).toBeGreaterThan(3.8);
});

const ramp: Law = ({ a }, time) => [1 + a * time];

test('a run takes part only while it lasts, and the last state stands after all have ended', async () => {
  const training = [runOf(ramp, { a: 0 }), runOf(ramp, { a: 1 }, evenly(5, 0.3)), runOf(ramp, { a: 3 }, evenly(9))];
  const errors = await errorsOn(training, runOf(ramp, { a: 1 }, [0, 0.25, 1]));
  expect(errors.interpolation).toBeLessThan(1e-12);
  expect(errors['POD-RBF']).toBeLessThan(1e-9);
  expect(errors['nearest run']).toBeCloseTo(1 / Math.hypot(1, 1.25, 2), 12);
  const beyond = await errorsOn(training, runOf(ramp, { a: 1 }, [0, 2]));
  expect(beyond.interpolation).toBeCloseTo(1 / Math.hypot(1, 3), 12);
});

test('runs with the same parameters are averaged', async () => {
  const training = [1, 3].map((a) => ({ ...runOf(ramp, { a }), mu: { fixed: 1 } }));
  const errors = await errorsOn(training, { ...runOf(ramp, { a: 2 }), mu: { fixed: 1 } });
  expectClose(Object.values(errors), [0, 0, 0], 12);
});

test('a parameter that spans decades is interpolated in its logarithm', async () => {
  const law: Law = ({ a }, time) => [Math.log(a) * time];
  const training = [1e-3, 1e-2, 1e-1, 1].map((a) => runOf(law, { a }));
  expect((await errorsOn(training, runOf(law, { a: 3e-3 }))).interpolation).toBeLessThan(1e-12);
});

test('runs that differ only in their initial states are told apart by those', async () => {
  const law: Law = ({ a, b }, time) => [a * Math.exp(-time), b * Math.cos(time), a + b];
  const [wanted, ...training] = scattered(9, 3).map((mu) => ({ ...runOf(law, mu), mu: {} }));
  const starts = range(3).map(() => ({ offset: 0, scale: 1 }));
  const [errors] = await baselineErrors(training, [wanted], { parameters: [], starts, device });
  expect(errors.interpolation).toBeLessThan(1e-5);
  expect((await errorsOn(training, wanted)).interpolation).toBeGreaterThan(0.05);
});

test('initial states count beside the parameters only if they add something', async () => {
  const starts = range(2).map(() => ({ offset: 0, scale: 1 }));
  async function errorsOf(law: Law) {
    const [wanted, ...training] = scattered(16, 5).map((mu) => ({ ...runOf(law, mu), mu: { a: mu.a } }));
    const options = { parameters: parameterScalings(training, 1), starts, device };
    return [(await baselineErrors(training, [wanted], options))[0], await errorsOn(training, wanted)];
  }
  const [told, untold] = await errorsOf(({ a, b }, time) => [b + a * time, b]);
  expect(told.interpolation).toBeLessThan(1e-4 * untold.interpolation);
  const [implied, plain] = await errorsOf(({ a }, time) => [Math.sin(3 * a + 9 * a * time), a * a]);
  expect(implied).toEqual(plain);
});

test('stored runs give the same figures, and are read about once however many are held out', async () => {
  const runs = scattered(12, 4).map((mu, i) => runOf(smooth, mu, unevenly(200, i)));
  let reads = 0;
  const stored = runs.map(({ mu, t, shape }, i): StoredRun => ({
    mu,
    t,
    shape,
    snapshot: (n) => (reads++, snapshotOf(runs[i], n)),
  }));
  const options = { parameters: parameterScalings(runs.slice(4), 1) };
  const expected = await baselineErrors(runs.slice(4), runs.slice(0, 4), options);
  expect(await baselineErrors(stored.slice(4), stored.slice(0, 4), options)).toEqual(expected);
  expect(reads).toBeLessThan(1.2 * 12 * 200);
});
