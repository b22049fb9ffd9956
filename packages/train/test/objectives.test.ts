import { expect, test } from '@jest/globals';
import { evaluate, graph, range } from '@pnode/engine';
import { dense, initialWeights, type Network } from '@pnode/nets';
import { adamsMoulton, bdf, dormandPrince, rk4 } from '@pnode/ode/float64';
import * as tf from '@tensorflow/tfjs-core';
import { adam, constantRate, createTrainer, linearDecay, multistepObjective } from '../src/index.js';
import { trajectoryObjective, type Objective, type Run, type TrajectoryOptions } from '../src/index.js';
import { stratified } from '../src/objectives/objective.js';
import { decay, device, expectClose } from './support.js';

/** The mean loss of steps that are too small to move the weights, and the score. */
async function measure(objective: Objective, steps = 1) {
  const trainer = createTrainer(objective, { optimizer: adam(), schedule: constantRate(1e-20), steps, device });
  trainer.judge();
  trainer.step(steps);
  return trainer.report();
}

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

/** `apply`, times a weight that starts at `value`. */
const scaled = (value: number, apply: (...inputs: tf.Tensor[]) => tf.Tensor = (x) => x): Network => ({
  weights: { gain: { shape: [1], initial: () => value } },
  apply: ({ gain }, ...inputs) => tf.mul(gain, apply(...inputs)),
});

const runs = [1, 2, 3].map((rate) => ({ ...decay(rate), t: range(9).map((n) => 5 + (rate * n * n) / 96) }));
const options: TrajectoryOptions = {
  networks: { encoder: scaled(0.5), field: scaled(-1.5, tf.mul), decoder: scaled(3) },
  latent: 2,
  scalings: {
    parameters: [{ name: 'rate', range: [1, 3], offset: 1.5, scale: 4 }],
    channels: [
      { name: 'a', offset: 2, scale: 0.5 },
      { name: 'b', offset: 1, scale: 2 },
    ],
    time: { offset: 5, scale: 2 },
  },
  solver: { method: rk4, stepping: { steps: 16 } },
};

/** The latent ODE is z′ = −1.5·μ·z, so the model is known exactly. */
function trajectoryByHand(own: readonly Run[], first = 0): number {
  const errors = own.flatMap(({ mu, t, u }) => {
    const at = (n: number, c: number) => (u[2 * n + c] - [2, 1][c]) / [0.5, 2][c];
    const growth = (n: number) => Math.exp((-1.5 * ((mu.rate - 1.5) / 4) * (t[n] - 5)) / 2);
    return range(9)
      .slice(first)
      .flatMap((n) => [0, 1].map((c) => (1.5 * at(0, c) * growth(n) - at(n, c)) ** 2));
  });
  return mean(errors);
}

test('the trajectory loss is the mean squared error of the decoded solution', async () => {
  const { loss, score } = await measure(trajectoryObjective(runs, options));
  expectClose([loss, score], [trajectoryByHand(runs), trajectoryByHand(runs)]);
});

test('it can leave out the initial snapshots, adapt its steps, and score on other runs', async () => {
  const solver = { method: dormandPrince, stepping: { rtol: 1e-6, atol: 1e-8, maxSteps: 32 } };
  const changes = { solver, sampling: { initial: false }, validation: runs.slice(2) };
  const { loss, score } = await measure(trajectoryObjective(runs.slice(0, 2), { ...options, ...changes }));
  expectClose([loss, score], [trajectoryByHand(runs.slice(0, 2), 1), trajectoryByHand(runs.slice(2), 1)], 4);
});

test('sampled steps average to the whole loss', async () => {
  const { loss } = await measure(trajectoryObjective(runs, { ...options, sampling: { runs: 2, times: 2 } }), 20_000);
  expect(loss / trajectoryByHand(runs)).toBeCloseTo(1, 2);
});

test('a stratified sample has one position in each part, up to the last', () => {
  const sample = (value: number) => [...evaluate([stratified((count) => graph.broadcast(value, [count]), 12, 3)])[0]];
  expect([sample(0), sample(0.5), sample(1)]).toEqual([
    [0, 4, 8],
    [2, 6, 10],
    [4, 8, 11],
  ]);
});

test('a network of the wrong shape is named', async () => {
  const objective = trajectoryObjective(runs, { ...options, networks: { ...options.networks, decoder: dense(2, 3) } });
  await expect(measure(objective)).rejects.toThrow(/The decoder turns .* expected/);
});

/** x′ = A·x, with A = [[−0.1, −1], [1, −0.1]]. */
function spiral(count: number, dt: number, phase = 0): Run {
  const t = range(count).map((n) => n * dt);
  const u = t.flatMap((time) => [Math.cos, Math.sin].map((wave) => Math.exp(-0.1 * time) * wave(time + phase)));
  return { mu: {}, t, u, shape: [count, 2] };
}

test.each([
  ['BDF-2', bdf(2), [1 / 3, -4 / 3, 1], [0, 0, 2 / 3]],
  ['Adams–Moulton-2', adamsMoulton(2), [0, -1, 1], [-1 / 12, 8 / 12, 5 / 12]],
])('the %s residual follows its formula, and no window spans two runs', async (_, formula, alpha, beta) => {
  const [series, field] = [[spiral(7, 0.5), spiral(4, 0.25, 2)], dense(2, 2)];
  const start = initialWeights({ weights: { 'field.kernel': field.weights.kernel, 'field.bias': field.weights.bias } });
  const residuals = series.flatMap(({ t, u }) => {
    const slope = (n: number, j: number) =>
      start['field.bias'][j] + u[2 * n] * start['field.kernel'][j] + u[2 * n + 1] * start['field.kernel'][2 + j];
    return range(t.length - 2).flatMap((n) =>
      [0, 1].map((j) =>
        alpha.reduce((sum, a, i) => sum + a * u[2 * (n + i) + j] - t[1] * beta[i] * slope(n + i, j), 0),
      ),
    );
  });
  const { loss } = await measure(multistepObjective(series, { field, formula }));
  expect(loss).toBeCloseTo(mean(residuals.map((own) => own * own)), 6);
});

test('the multistep loss learns a linear field from sampled windows', async () => {
  const objective = multistepObjective([spiral(200, 0.05)], { field: dense(2, 2), batch: 32 });
  const trainer = createTrainer(objective, { optimizer: adam(), schedule: linearDecay(0.03), steps: 1500, device });
  trainer.step(1500);
  const weights = await trainer.weights('current');
  expectClose(weights.get('field.kernel')!.values, [-0.1, 1, -1, -0.1], 3);
  expectClose(weights.get('field.bias')!.values, [0, 0], 3);
});

test('series that are too short for the formula are refused', () => {
  expect(() => multistepObjective([spiral(6, 0.1)], { field: dense(2, 2) })).toThrow('at least 7 samples');
  const [runs, field] = [[spiral(20, 0.1)], dense(2, 2)];
  expect(() => multistepObjective(runs, { field, stride: 0 })).toThrow('stride is 0');
  expect(() => multistepObjective(runs, { field, batch: 0 })).toThrow('batch is 0');
});
