// Only tfjs-core is imported, so the backend and every gradient rule are the ones that pnode brings.
import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import {
  odeint,
  rk4,
  solve,
  TrajectoryError,
  tryOdeint,
  type OdeintOptions,
  type TensorField,
} from '../../src/index.js';
import { expectNear } from './support.js';

const last = (ys: tf.Tensor): tf.Tensor => tf.sum(tf.slice(ys, ys.shape[0] - 1));

test('a closed-over rate gets its gradient, and a tensor with no effect gets zero', () => {
  const loss = (y0: tf.Tensor, a: tf.Tensor, idle: tf.Tensor, mu: tf.Tensor): tf.Tensor =>
    last(odeint((_, y) => (tf.neg(idle), tf.mul(a, y)), y0, [0, 2], { mu }));
  const gradients = tf.grads(loss)([tf.ones([1, 1]), tf.scalar(-0.5), tf.ones([2]), tf.ones([1])]);
  expectNear(tf.concat(gradients.map((own) => tf.reshape(own, [-1]))), [Math.exp(-1), 0.735759, 0, 0, 0]);
});

test('repeated times each add their gradient', () => {
  const gradient = tf.grad((y0) => tf.sum(odeint((_, y) => tf.neg(y), y0, [0, 0, 1, 1])))(tf.ones([1, 1]));
  expectNear(gradient, [2 + 2 / Math.E]);
});

test('a strongly damped problem, which cannot be solved backwards', () => {
  const field: TensorField = (t, y, k) => tf.mul(k, tf.sub(tf.cos(t), y));
  const { value, grad } = tf.valueAndGrad((mu) => last(odeint(field, tf.zeros([1, 1]), [0, 1], { mu })))(tf.scalar(50));
  expectNear(value, [0.55690896]);
  expectNear(tf.mul(grad, 1e4), [-3.27547], 1e-3);
});

test.each<[string, OdeintOptions]>([
  ['adaptive steps', {}],
  ['fixed steps', { method: rk4, steps: 60 }],
])('gradients match finite differences of a float64 solve, with %s', (_, options) => {
  const times = [1, 1.4, 2.5];
  // y0 [2, 2], mu [2, 1] and a matrix [2, 2].
  const point = [0.3, -0.8, 1.1, 0.4, 0.7, 1.3, 0.5, -1, 0.9, 0.2];
  const reference = (p: number[]): number =>
    range(2)
      .flatMap((row) => {
        const rhs = (t: number, y: Float64Array, dy: Float64Array): void => {
          for (const i of [0, 1])
            dy[i] = Math.tanh(y[0] * p[6 + i] + y[1] * p[8 + i]) - p[4 + row] * Math.sin(t) * y[i];
        };
        return solve(rhs, p.slice(2 * row, 2 * row + 2), times, { rtol: 1e-11, atol: 1e-12 }).y.flat();
      })
      .reduce((total, y) => total + y * y, 0);
  const expected = point.map(
    (x, i) => (reference(point.with(i, x + 1e-5)) - reference(point.with(i, x - 1e-5))) / 2e-5,
  );

  const gradient = tf.grad((p) => {
    const [y0, mu, matrix] = tf.split(p, [4, 2, 4]).map((part) => tf.reshape(part, [2, -1]));
    const field: TensorField = (t, y, own) => tf.sub(tf.tanh(tf.matMul(y, matrix)), tf.mul(tf.mul(own, tf.sin(t)), y));
    return tf.sum(tf.square(odeint(field, y0, times, { ...options, mu })));
  });
  expectNear(gradient(tf.tensor(point)), expected, 1e-3);
});

test('an optimiser recovers a rate', () => {
  const [rate, times] = [tf.variable(tf.scalar(0)), [0, 1, 2]];
  const data = tf.tensor(
    times.map((t) => Math.exp(-0.7 * t)),
    [3, 1, 1],
  );
  const optimiser = tf.train.sgd(0.5);
  const loss = (): tf.Scalar =>
    tf.losses.meanSquaredError(
      data,
      odeint((_, y) => tf.mul(rate, y), tf.ones([1, 1]), times),
    );
  for (let step = 0; step < 60; step++) optimiser.minimize(loss, false, [rate]);
  expectNear(rate, [-0.7], 1e-3);
});

test("a trajectory that blows up does not spoil the others' gradients", () => {
  const gradient = tf.grad((y0) => {
    const { ys, status } = tryOdeint((_, y) => tf.square(y), y0, [0, 1]);
    return last(tf.where(tf.reshape(tf.equal(status, 0), [-1, 1]), ys, 0));
  });
  expectNear(gradient(tf.tensor([[0.5], [2]])), [4, 0], 1e-3);
});

test('100 solves with gradients, some of them throwing, leave no tensor', () => {
  const y0 = tf.variable(tf.ones([1, 1]));
  const before = tf.memory().numTensors;
  const thrown = range(100).flatMap((i) => {
    const loss = (): tf.Scalar => tf.sum(odeint((_, y) => tf.square(y), tf.mul(y0, 0.5), [0, i % 4 === 0 ? 3 : 1]));
    try {
      tf.dispose(tf.variableGrads(loss, [y0]));
      return [];
    } catch (error) {
      return [error instanceof TrajectoryError];
    }
  });
  expect(thrown).toEqual(range(25).map(() => true));
  expect(tf.memory().numTensors).toBe(before);
});

test('a failure that is caught inside tf.grad leaves the tape whole', () => {
  const gradient = tf.grad((x) => {
    const square = tf.square(x);
    expect(() => odeint((_, y) => tf.square(y), x, [0, 3])).toThrow(TrajectoryError);
    return square;
  });
  expectNear(gradient(tf.tensor([[3]])), [6]);
});
