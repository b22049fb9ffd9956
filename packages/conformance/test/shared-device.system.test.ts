// The webgpu device on the GPUDevice of tfjs-backend-webgpu.
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import type { Device } from '@pnode/engine';
import { checkStatus, odeint, TrajectoryError, TrajectoryStatus, tryOdeint, type TensorField } from '@pnode/ode';
import { bridgeOf, compile, openDevice } from '@pnode/tensor';
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { onWebgpuBackend } from '../../tensor/test/on-webgpu.js';
import { expectClose } from '../../tensor/test/support.js';

let device: Device;
let gpu: GPUDevice;
beforeAll(async () => {
  device = await onWebgpuBackend('webgpu');
  gpu = (tf.backend() as WebGPUBackend).device;
});
afterEach(() => jest.restoreAllMocks());

/** A tensor whose values are only on the GPU, from an op that tfjs has not submitted yet. */
const resident = (values: number[], shape = [values.length]): tf.Tensor =>
  tf.tidy(() => tf.neg(tf.neg(tf.tensor(values, shape))));

async function expectValues(tensor: tf.Tensor, expected: number[]): Promise<void> {
  expectClose(await tensor.data(), expected, 1e-3);
}

/** Runs `call` and checks that it maps no buffer, in either direction. A read afterwards shows that one is seen. */
async function expectNoMapping(call: () => tf.Tensor[]): Promise<tf.Tensor[]> {
  const spies = (['mapAsync', 'getMappedRange'] as const).map((name) => jest.spyOn(GPUBuffer.prototype, name));
  const results = call();
  await gpu.queue.onSubmittedWorkDone();
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0]);
  await results[0].data();
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([1, 1]);
  return results;
}

/** y' = μ·y², so y = y₀ / (1 − μ·y₀·t). */
const square: TensorField = (_, y, mu) => tf.mul(mu, tf.square(y));
const times = [0, 0.25, 1];

test('the device is the same one each time, on the GPUDevice of tfjs, and auto passes over it as software', async () => {
  expect(await openDevice('webgpu')).toBe(device);
  expect(Reflect.get(device, 'gpuDevice')).toBe(gpu);
  expect((await openDevice('auto')).description).not.toContain('(software)');
});

test('compile works inside tf.grads with no buffer mapped, and leaks no tensor', async () => {
  const [x, w, cotangent] = [resident([1, 2, 3]), resident([0.5, -1, 2]), resident([1, 1, 10])];
  const fn = compile((own) => tf.mul(w, tf.square(own)), { device });
  const before = tf.memory().numTensors;
  const [value, dx, dw] = await expectNoMapping(() => {
    const result = tf.valueAndGrads((own) => fn(tf.neg(own)))([x, w], cotangent);
    return [result.value, ...result.grads];
  });
  expect(tf.memory().numTensors).toBe(before + 3);
  await expectValues(value, [0.5, -4, 18]);
  await expectValues(dx, [1, -4, 120]);
  await expectValues(dw, [1, 4, 90]);
});

test('odeint works inside tf.grads with no buffer mapped; a failed trajectory is NaN with zero gradient', async () => {
  const [y0, mu] = [resident([0.5, 2, NaN], [3, 1]), resident([1], [])];
  const cotangent = resident([0, 0, 0, 0, 0, 0, 1, 1, 1], [3, 3, 1]);
  const solve = tf.valueAndGrads((own, rate) => odeint(square, own, times, { device, mu: rate }));
  const [ys, dy0, dmu] = await expectNoMapping(() => {
    const { value, grads } = solve([y0, mu], cotangent);
    return [value, ...grads];
  });
  await expectValues(ys, [0.5, 2, NaN, 4 / 7, 4, NaN, 1, NaN, NaN]);
  await expectValues(dy0, [4, 0, 0]);
  await expectValues(dmu, [1]);
});

test('checkStatus throws the typed error of the first failure, and nothing if there was none', async () => {
  const from = (y0: number[]) => tryOdeint(square, resident(y0, [3, 1]), times, { device, mu: tf.scalar(1) }).status;
  const [failed, sound] = [from([0.5, 2, NaN]), from([0.5, -1, 0])];
  await expectValues(failed, [TrajectoryStatus.ok, TrajectoryStatus.blowUp, TrajectoryStatus.notFinite]);
  await expect(checkStatus(failed)).rejects.toThrow(TrajectoryError);
  await expect(checkStatus(failed)).rejects.toMatchObject({ trajectory: 1, reason: 'blowUp' });
  await expect(checkStatus(sound)).resolves.toBeUndefined();
});

test('an optimiser of tfjs steps through compiled calls, and no memory piles up', async () => {
  const [w, optimiser] = [tf.variable(tf.zeros([2])), tf.train.sgd(0.25)];
  const loss = compile(() => tf.sum<tf.Scalar>(tf.squaredDifference(w, [3, -1])), { device });
  async function bytesAfter(steps: number): Promise<number> {
    for (let i = 0; i < steps; i++) optimiser.minimize(() => loss());
    await w.data();
    return Reflect.get(tf.memory(), 'numBytesInGPU');
  }
  expect(await bytesAfter(4)).toBe(await bytesAfter(12));
  await expectValues(w, [3, -1]);
});

test('inputs may be on the host, on another backend, or integers that were only relabelled as floats', async () => {
  await tf.setBackend('cpu');
  expect(bridgeOf(device)).toBeUndefined();
  const foreign = tf.tensor([100, 200]);
  await tf.setBackend('webgpu');
  const relabelled = tf.cast(tf.greater(resident([5, -5]), 0), 'float32');
  const total = compile((...all) => tf.addN(all), { device });
  await expectValues(total(tf.tensor([10, 20]), foreign, relabelled), [111, 220]);
});

test('work that WebGPU refuses fails the next read, and leaves NaN', async () => {
  const createBuffer = gpu.createBuffer.bind(gpu);
  const x = resident([1, 2]);
  jest.spyOn(gpu, 'createBuffer').mockImplementationOnce(createBuffer);
  jest.spyOn(gpu, 'createBuffer').mockImplementationOnce((wanted) => createBuffer({ ...wanted, usage: 0 }));
  const result = compile((own) => tf.exp(own), { device })(x);
  await expect(result.data()).rejects.toThrow(/WebGPU refused a call/);
  await expectValues(result, [NaN, NaN]);
});

test('a lost device gives no numbers', async () => {
  const result = compile((own) => tf.sin(own), { device })(resident([1, 2]));
  gpu.destroy();
  await expect(result.data()).rejects.toThrow(/lost/);
});
