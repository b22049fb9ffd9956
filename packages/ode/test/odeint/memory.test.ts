import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import {
  continuousAdjoint,
  discreteAdjoint,
  odeint,
  rk4,
  TrajectoryStatus,
  tryOdeint,
  type TensorField,
} from '../../src/index.js';
import { Checkpoints } from '../../src/odeint/checkpoints.js';
import { column, expectNear, failureOf, last, linear, oscillator, watchedDevice } from './support.js';

test('checkpoints give any sequence back in reverse, for a few times the work', () => {
  const property = fc.property(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 2, max: 64 }), (length, most) => {
    const checkpoints = new Checkpoints<number>(most);
    for (const state of range(length)) checkpoints.add(state);
    let remade = 0;
    expect([...checkpoints.backwards((state) => (remade++, state + 1))]).toEqual(range(length).toReversed());
    expect(remade).toBeLessThanOrEqual(length * Math.floor(Math.log(length) / Math.log(Math.max(2, most / 2))));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([discreteAdjoint, continuousAdjoint])(
  'with $name, a long solve needs no more of the device than a short one',
  (gradient) => {
    const device = watchedDevice();
    for (const end of [2, 200]) {
      const loss = (y0: tf.Tensor): tf.Tensor =>
        last(odeint(oscillator, y0, [0, end], { device, gradient, mu: tf.scalar(1), method: rk4, steps: 25 * end }));
      expectNear(
        tf.grad(loss)(tf.tensor([[1, 0]])),
        [Math.cos(end) - Math.sin(end), Math.sin(end) + Math.cos(end)],
        1e-3,
      );
    }
    expect(device.sizes).toEqual([device.sizes[0], device.sizes[0]]);
  },
);

test('a million trajectories and their gradients fit in a bounded part of the device', () => {
  const [device, rows] = [watchedDevice(), 1_000_000];
  const rates = new Float32Array(rows).map((_, row) => -row / rows);
  let ys!: Float32Array;
  const gradient = tf.grad((mu) => {
    const solved = odeint(linear, tf.ones([rows, 1]), [0, 1], { device, mu });
    ys = solved.dataSync<'float32'>().subarray(rows);
    return tf.sum(solved);
  })(tf.tensor(rates, [rows, 1]));
  for (const values of [ys, gradient.dataSync()]) {
    expect(rates.findIndex((rate, row) => !(Math.abs(values[row] - Math.exp(rate)) < 1e-4))).toBe(-1);
  }
  expect(device.sizes).toHaveLength(1);
  expect(device.sizes[0]).toBeLessThan(2 ** 25);
});

test('chunks find every value that belongs to a row, however the field gets at it', () => {
  const solveIn = (chunk: number): tf.Tensor[] => {
    const total = (flat: tf.Tensor, across: tf.Tensor): tf.Tensor => {
      const field: TensorField = (_, y) => {
        const centred = tf.sub(tf.transpose(across), tf.mean(across));
        return tf.add(tf.mul(tf.reshape(flat, [5, 2]), y), tf.add(centred, tf.reshape(tf.range(0, 5), [5, 1])));
      };
      return tf.sum(tf.square(odeint(field, tf.ones([5, 2]), [0, 1], { chunk })));
    };
    const { value, grads } = tf.valueAndGrads(total)([tf.linspace(-1, 1, 10), tf.tensor([[3, 1, 4, 1, 5]])]);
    return [value, ...grads];
  };
  // y(1) = eᵃ + b·(eᵃ − 1)/a.
  const ends = range(10).map((i) => {
    const [a, b] = [-1 + (2 * i) / 9, [3, 1, 4, 1, 5][i >> 1] - 2.8 + (i >> 1)];
    return Math.exp(a) + (b * Math.expm1(a)) / a;
  });
  const whole = solveIn(5);
  expectNear(whole[0], [ends.reduce((sum, y) => sum + y * y, 10)]);
  expectNear(
    solveIn(2),
    whole.flatMap((own) => [...own.dataSync()]),
  );
});

test('a failure in a later chunk is told by its row of the batch', () => {
  const [y0, options] = [column(1, 1, 1, NaN, 1), { mu: tf.scalar(1), chunk: 2 }];
  expect(tryOdeint(linear, y0, [0, 1], options).status.arraySync()).toEqual([0, 0, 0, TrajectoryStatus.notFinite, 0]);
  expect(failureOf(() => odeint(linear, y0, [0, 1], options)).trajectory).toBe(3);
});
