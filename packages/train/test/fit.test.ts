import { beforeAll, expect, test } from '@jest/globals';
import { loadModel, relativeError } from '@pnode/model';
import { dense, mlp, pnodeField, silu, uniformWeight, type FieldFactory } from '@pnode/nets';
import { rk4 } from '@pnode/ode/float64';
import { tfjsDevice } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { adam, constantRate, DivergedError, fit, linearDecay, paper, soap, tuned } from '../src/index.js';
import type { FitOptions, FittedModel, Run } from '../src/index.js';
import { decay, device, expectClose } from './support.js';

const runsOf = (snapshot = [2]): Run[] => [
  ...[1, 2, 3].map((rate) => decay(rate, snapshot, 'train')),
  decay(1.5, snapshot, 'val'),
  decay(2.5, snapshot, 'test'),
];

/** Small networks for runs of two states. */
const small: FitOptions = {
  device,
  latent: 2,
  encoder: dense(2, 2),
  field: (sizes) => pnodeField(sizes, { hidden: [12], activation: silu }),
  decoder: mlp([2, 8, 2], { activation: silu }),
  solver: { method: rk4, stepping: { steps: 4 } },
  sampling: { times: 4 },
  optimizer: soap(),
  schedule: linearDecay(2e-2, 20),
  steps: 1500,
};

const worstError = ({ info }: FittedModel) => Math.max(...info.errors.map(({ error }) => error));

let model: FittedModel;
beforeAll(async () => {
  tf.enableProdMode();
  model = await fit(runsOf(), small);
});

test('the saved model predicts an unseen run, with the error that the fit reports', async () => {
  const { u } = await (await loadModel(model.toBytes())).predict({ rate: 2.5 });
  const error = relativeError(u, decay(2.5).u);
  expect(error).toBeLessThan(3e-3);
  expect(model.info.errors[4]).toEqual({
    run: 'run 4',
    split: 'test',
    mu: { rate: 2.5 },
    error: expect.closeTo(error, 6),
  });
});

test('the same seed gives the same bits, and another seed does not', async () => {
  const runs = runsOf();
  expect((await fit(runs, small)).toBytes()).toEqual(model.toBytes());
  expect((await fit(runs, { ...small, seed: 1 })).toBytes()).not.toEqual(model.toBytes());
  expect(runs).toEqual(runsOf());
});

test('test runs have no influence on the model', async () => {
  const other = await fit(runsOf().with(4, { ...decay(40, [2], 'test'), u: new Float64Array(18).fill(-70) }), small);
  expect(await other.predict({ rate: 2.2 })).toEqual(await model.predict({ rate: 2.2 }));
});

test('a field of tf ops that no built-in resembles trains, with the tensors that it closes over', async () => {
  const mixing = tf.variable(
    tf.tensor2d([
      [0.5, 0],
      [0, 0.5],
    ]),
  );
  const field: FieldFactory = () => ({
    weights: {
      a: uniformWeight([2, 8], 1),
      b: uniformWeight([1, 8], 1),
      c: uniformWeight([8, 2], 0.3),
      bias: uniformWeight([2], 1),
    },
    apply({ a, b, c, bias }, z, mu) {
      const unit = tf.div(z, tf.sqrt(tf.add(1, tf.sum(tf.square(z), 1, true))));
      const gated = tf.mul(tf.sin(tf.matMul(unit, a)), tf.softplus(tf.matMul(mu, b)));
      return tf.add(tf.matMul(tf.matMul(gated, c), mixing), bias);
    },
  });
  const { u } = await (await loadModel((await fit(runsOf(), { ...small, field })).toBytes())).predict({ rate: 2.5 });
  expect(relativeError(u, decay(2.5).u)).toBeLessThan(5e-3);
  expect(mixing.arraySync()).toEqual([
    [0.5, 0],
    [0, 0.5],
  ]);
});

test('a field that needs no weight named "bias" trains too', async () => {
  const field: FieldFactory = () => ({
    weights: { a: uniformWeight([2, 2], 1) },
    apply: ({ a }, z) => tf.matMul(z, a),
  });
  expect(worstError(await fit(runsOf(), { ...small, field, steps: 300 }))).toBeLessThan(0.1);
});

test.each([
  ['tuned', 'an ODE', tuned, [3]],
  ['tuned', 'an odd line', tuned, [13, 2]],
  ['tuned', 'an odd 2D grid', tuned, [3, 5, 1]],
  ['paper', 'a line', paper, [8, 1]],
])('the %s recipe fits %s', async (_, __, recipe, snapshot) => {
  const fitted = await fit(runsOf(snapshot), { recipe, device, steps: 500 });
  const { u } = decay(1, snapshot);
  expect(worstError(fitted)).toBeLessThan(relativeError(new Float64Array(u.length).fill(2), u) / 3);
  expect((await fitted.predict({ rate: 2 })).shape).toEqual([9, ...snapshot]);
});

test('runs without parameters are predicted from their own starts', async () => {
  const runs = [1, 2, 3].map((size) => ({ ...decay(1), mu: {}, u: Array.from(decay(1).u, (value) => size * value) }));
  const fitted = await fit(runs, small);
  expect(worstError(fitted)).toBeLessThan(0.02);
  await expect(fitted.predict()).rejects.toThrow('Give an initial state');
});

test('a rate that is far too high is lowered, and the model is finite', async () => {
  const fitted = await fit(runsOf(), { ...small, optimizer: adam(), schedule: constantRate(10) });
  expect(fitted.training.retreats).toBeGreaterThan(0);
  expect((await (await loadModel(fitted.toBytes())).predict({ rate: 2 })).u.every(Number.isFinite)).toBe(true);
});

test('a hopeless rate gives an error, and no model', async () => {
  await expect(fit(runsOf(), { ...small, schedule: constantRate(1e12) })).rejects.toThrow(DivergedError);
});

test('a cancelled fit gives its best weights so far', async () => {
  const controller = new AbortController();
  const onProgress: FitOptions['onProgress'] = ({ step }) => step >= 200 && controller.abort();
  const fitted = await fit(runsOf(), { ...small, onProgress, signal: controller.signal });
  expect(fitted.training).toMatchObject({ step: 200, steps: 1500 });
  expect(worstError(fitted)).toBeLessThan(0.05);
});

test('the tfjs device fits as wasm does, and leaks no tensors', async () => {
  const short = { ...small, optimizer: adam(), schedule: constantRate(1e-2), steps: 8 };
  const before = tf.memory().numTensors;
  const [replayed, compiled] = [await fit(runsOf(), { ...short, device: tfjsDevice() }), await fit(runsOf(), short)];
  expect(tf.memory().numTensors).toBe(before);
  expectClose((await replayed.predict({ rate: 2 })).u, [...(await compiled.predict({ rate: 2 })).u], 4);
});

test('a misspelt option and an empty list are refused', async () => {
  await expect(fit(runsOf(), { step: 3 } as never)).rejects.toThrow('fit: there is no option "step"');
  await expect(fit([])).rejects.toThrow('no runs');
});
