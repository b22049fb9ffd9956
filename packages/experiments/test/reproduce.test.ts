import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { conservationError, simulate } from '@pnode/fom';
import { loadModel, relativeError, scaleParameters, type Model } from '@pnode/model';
import type { FieldFactory } from '@pnode/nets';
import { scalingsOf } from '@pnode/train';
import * as tf from '@tensorflow/tfjs-core';
import { experiments, interpolateRuns, reproduce, simulateExperiment } from '../src/index.js';
import { paperRecipeFor } from '../src/reproduce/paper-recipe.js';
import { machNumber } from '../src/reproduce/pictures.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-reproduce-'));
afterAll(() => rmSync(folder, { recursive: true }));
const trial = { device: 'wasm', threads: 1, steps: 2, out: join(folder, 'model.pnode'), figures: folder };
const set = { nx: 12, nt: 10, T: 35 };
const namesOf = (paths: readonly string[]) => paths.map((path) => basename(path, '.svg').split('-').at(-1));

test('interpolation uses the runs on either side, and the two nearest outside them', () => {
  const runs = [4, 0, 1].map((a) => ({ mu: { a, b: 2 }, t: [0], u: [a * a], shape: [1, 1] }));
  expect([-1, 0.5, 1, 1.5, 5].map((a) => interpolateRuns(runs, { a, b: 2 })![0])).toEqual([-1, 0.5, 1, 3.5, 21]);
  expect(interpolateRuns([...runs, { ...runs[0], mu: { a: 2, b: 3 } }], { a: 1, b: 2 })).toBeUndefined();
});

test('the errors and imbalances are those of the saved model', async () => {
  const result = await reproduce('burgers-1', { ...trial, set, steps: 300 });
  const model = (await loadModel(readFileSync(result.file))) as Model;
  const { problem } = experiments['burgers-1'];
  for (const [i, mu] of result.points.entries()) {
    const prediction = await model.predict(mu);
    expect(result.errors[i]).toBeCloseTo(relativeError(prediction.u, simulate(problem, { ...set, ...mu }).u), 5);
    expect(result.conservation![i]).toBeCloseTo(conservationError(problem, prediction, set).largest, 4);
  }
  expect(model.info.errors.map(({ run }) => run)).toEqual(result.runs.map(({ run }) => run));
  expect(result.published).toEqual([null, null]);
  const { run, snapshot } = result.speed!;
  expect(Math.min(...Object.values({ ...run }), ...Object.values({ ...snapshot }))).toBeGreaterThan(0);
  expect(namesOf(result.figures)).toEqual(['splits', 'snapshots', 'maps']);
  expect(readFileSync(result.figures[1], 'utf8')).toContain('mu1 = 5.223');
});

test.each([
  ['flame', { nx: 8, ny: 4, nt: 4 }, 8, ['splits', 'ignition', 'temperature', 'water']],
  ['nozzle', { nx: 16, nt: 6 }, 4, ['splits', 'snapshots', 'maps']],
  ['burgers-reconstruction', set, 1, ['snapshots', 'maps']],
])("%s runs with the paper's recipe", async (name, small, count, figures) => {
  const result = await reproduce(name, { ...trial, set: small, recipe: 'paper' });
  expect(result.errors.filter((error) => error > 0 && error < 10)).toHaveLength(count);
  expect(result.conservation?.length).toBe(name === 'flame' ? undefined : count);
  expect(namesOf(result.figures)).toEqual(figures);
});

test('the sweep fits both models at each size, and counts their steps as one', async () => {
  const reports: string[] = [];
  const { sweep, errors, figures } = await reproduce('burgers-latent', {
    ...trial,
    set,
    latent: 2,
    onProgress: ({ step, steps }) => void reports.push(`${step}/${steps}`),
  });
  expect(sweep!.fits.map(({ model, latent }) => model + latent)).toEqual(['pnode1', 'pnode2', 'node1', 'node2']);
  expect(sweep!.fits[1].errors).toEqual(errors);
  expect(new Set(sweep!.fits.map((own) => own.errors[0])).size).toBe(4);
  expect([sweep!.cancelled, reports.at(-1), namesOf(figures).at(-1)]).toEqual([false, '8/8', 'errors']);
});

test('a stopped sweep keeps its model and the fits that it finished', async () => {
  const controller = new AbortController();
  const { sweep, cancelled, file } = await reproduce('burgers-latent', {
    ...trial,
    set,
    model: 'node',
    signal: controller.signal,
    onProgress: ({ step }) => (step === 2 ? controller.abort() : undefined),
  });
  expect([cancelled, file]).toEqual([false, trial.out]);
  expect(sweep).toMatchObject({ cancelled: true, fits: [{ model: 'node', latent: 5 }] });
});

test("the paper's recipe has each experiment's steps, and its flame sees (A/1e13, E/1e4)", async () => {
  // Otherwise tfjs prints an advertisement for its Node backend.
  tf.enableProdMode();
  const field: FieldFactory = () => ({ weights: {}, apply: (_weights, _z, mu) => mu });
  const survey = {
    shape: [32, 64, 4],
    latent: 2,
    parameters: 2,
    runs: 6,
    times: 601,
    startAlike: true,
    seed: 0,
    field,
  };
  const planOf = (name: string) => paperRecipeFor(experiments[name])(survey);
  expect(['burgers-reconstruction', 'burgers-1'].map((name) => planOf(name).steps)).toEqual([20_000, 50_000]);

  const plan = planOf('flame');
  const training = simulateExperiment({ ...experiments.flame, settings: { nx: 4, ny: 4, nt: 1 } }, ['train']);
  const scaled = scaleParameters(scalingsOf(training, plan.scaling).parameters, { A: 4.7e12, E: 6000 });
  const seen = await plan.field.apply({}, tf.zeros([1, 2]), tf.tensor([scaled])).data();
  expect([...seen]).toEqual([expect.closeTo(0.47, 6), expect.closeTo(0.6, 6)]);
});

test("the nozzle's flow starts at Mach 2 in the throat", () => {
  const { u } = simulate(experiments.nozzle.problem, { nx: 15, nt: 1 });
  expect(machNumber(u.subarray(3 * 7, 3 * 8))).toBeCloseTo(2, 9);
});

test('mistakes are refused before any training', async () => {
  const options = { ...trial, out: join(folder, 'never.pnode') };
  await expect(reproduce('burgers-1', { ...options, set: { mu2: 1 } })).rejects.toThrow(/"mu2" is a parameter/);
  await expect(reproduce('burgers-1', { ...options, set: { cells: 1 } })).rejects.toThrow(/no parameter or setting/);
  writeFileSync(join(folder, 'file'), '');
  await expect(reproduce('burgers-1', { ...options, figures: join(folder, 'file') })).rejects.toThrow(/written/);
  expect(existsSync(options.out)).toBe(false);
});
