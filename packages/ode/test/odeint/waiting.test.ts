// Devices that cannot be read synchronously, as WebGPU cannot.
import { expect, test } from '@jest/globals';
import { wasmDevice, type Device, type Executable } from '@pnode/engine';
import { toTensor, type BridgedDevice } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { checkStatus, odeint, odeintAsync, TrajectoryStatus, tryOdeint, type TensorField } from '../../src/index.js';
import { column, expectNear, failureOf, last, linear } from './support.js';

const wasm = wasmDevice();
const hidden = new WeakMap<Executable, Executable>();

const deferred: Device = {
  ...wasm,
  name: 'deferred',
  compile(programs) {
    const real = wasm.compile(programs);
    const shown = { ...real, readSync: undefined };
    hidden.set(shown, real);
    return shown;
  },
};

const bridged: BridgedDevice = {
  ...deferred,
  bridge: () => ({
    write: (executable, variable, tensor) => executable.write(variable, tensor.dataSync()),
    read: (executable, variable) =>
      toTensor({ shape: variable.shape, values: hidden.get(executable)!.readSync!(variable) }),
  }),
};

const square: TensorField = (_, y, mu) => tf.mul(mu, tf.square(y));

test('with no bridge, odeint says what to do instead', () => {
  expect(() => odeint(linear, column(1), [0, 1], { device: deferred, mu: tf.scalar(1) })).toThrow(
    /deferred device cannot be read synchronously.*odeintAsync/,
  );
});

test('odeintAsync runs in chunks and segments, even two calls at once', async () => {
  const solveFrom = (y0: tf.Tensor): ReturnType<typeof odeintAsync> =>
    odeintAsync(square, y0, [0, 1], { device: deferred, mu: tf.scalar(1), chunk: 2 });
  const [sound, mixed] = await Promise.all([solveFrom(column(0.5, -1, 0)), solveFrom(column(0.75, 2, -3))]);
  expectNear([sound.ys, mixed.ys], [0.5, -1, 0, 1, -0.5, 0, 0.75, 2, -3, 3, NaN, -0.75]);
  await expect(checkStatus(sound.status)).resolves.toBeUndefined();
  await expect(checkStatus(mixed.status)).rejects.toMatchObject({ trajectory: 1, reason: 'blowUp' });
});

test('across a bridge, a failed trajectory is NaN with zero gradient, and its status throws the same error', async () => {
  const [y0, mu, times] = [column(0.5, 2, NaN), tf.scalar(1), [0, 0.25, 1]];
  const gradientsOf = tf.grads((own, rate) => last(odeint(square, own, times, { device: bridged, mu: rate })));
  const before = tf.memory().numTensors;
  const gradients = gradientsOf([y0, mu]);
  const { ys, status } = tryOdeint(square, y0, times, { device: bridged, mu });
  expect(tf.memory().numTensors).toBe(before + 4);
  expectNear(gradients, [4, 0, 0, 1], 1e-3);
  expectNear(ys, [0.5, 2, NaN, 4 / 7, 4, NaN, 1, NaN, NaN]);
  expect(status.arraySync()).toEqual([TrajectoryStatus.ok, TrajectoryStatus.blowUp, TrajectoryStatus.notFinite]);
  const { trajectory, reason, t, partial } = failureOf(() => odeint(square, y0, times, { mu }));
  await expect(checkStatus(status)).rejects.toMatchObject({ trajectory, reason, t: expect.closeTo(t, 5), partial });
});
