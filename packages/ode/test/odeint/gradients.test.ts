import { describe, expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { compile } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import {
  continuousAdjoint,
  discreteAdjoint,
  forwardSensitivities,
  odeint,
  rk4,
  rodas4,
  solve,
  TrajectoryError,
  tryOdeint,
  type OdeintOptions,
  type TensorField,
} from '../../src/index.js';
import { column, expectNear, last, linear, MODES } from './support.js';

describe('gradients for y0, mu and weights match finite differences of a float64 solve', () => {
  // Each row has its own times, one of them backwards, and the field jumps at t = 2.
  const times = [
    [1, 1.4, 2.5],
    [2.2, 1.5, 1.2],
    [0, 0.1, 0.2],
  ];
  // y0 [3, 2], mu [3, 1] and a matrix [2, 2].
  const point = [0.3, -0.8, 1.1, 0.4, -0.2, 0.6, 0.7, 1.3, 0.1, 0.5, -1, 0.9, 0.2];
  const reference = (p: number[]): number =>
    range(3)
      .flatMap((row) => {
        const rhs = (t: number, y: Float64Array, dy: Float64Array): void => {
          for (const i of [0, 1]) {
            dy[i] =
              Math.tanh(y[0] * Math.sin(p[9 + i]) + y[1] * Math.sin(p[11 + i])) -
              p[6 + row] * Math.sin(t) * y[i] +
              Number(t > 2);
          }
        };
        return solve(rhs, p.slice(2 * row, 2 * row + 2), times[row], { rtol: 1e-11, atol: 1e-12, jumps: [2] }).y.flat();
      })
      .reduce((total, y) => total + y * y, 0);
  const expected = point.map(
    (x, i) => (reference(point.with(i, x + 1e-5)) - reference(point.with(i, x - 1e-5))) / 2e-5,
  );

  test.each<[string, OdeintOptions]>([
    ...MODES.flatMap((gradient): [string, OdeintOptions][] => [
      [`${gradient.name} and adaptive steps`, { gradient }],
      [
        `${gradient.name}, equal steps in three segments, and two chunks`,
        { gradient, method: rk4, steps: 70, chunk: 2 },
      ],
    ]),
    ['discreteAdjoint and rodas4', { method: rodas4 }],
    ['forwardSensitivities and rodas4', { method: rodas4, gradient: forwardSensitivities }],
  ])('with %s', (_, options) => {
    const gradient = tf.grad((p) => {
      const [y0, mu, matrix] = tf.split(p, [6, 3, 4]).map((part, i) => tf.reshape(part, [i < 2 ? 3 : 2, -1]));
      const field: TensorField = (t, y, own) =>
        tf.add(tf.sub(tf.tanh(tf.matMul(y, tf.sin(matrix))), tf.mul(tf.mul(own, tf.sin(t)), y)), tf.step(tf.sub(t, 2)));
      return tf.sum(tf.square(odeint(field, y0, times, { ...options, mu, jumps: [2] })));
    });
    expectNear(gradient(tf.tensor(point)), expected, 1e-3, 1e-5);
  });
});

describe.each(MODES)('$name', (gradient) => {
  test('reaches the samples of a forcing', () => {
    // y(3) is the area under the lines through the samples, which is the trapezoidal rule.
    const area = (values: tf.Tensor): tf.Tensor =>
      last(
        odeint((_t, _y, _mu, u) => u, tf.zeros([9, 1]), [0, 3], { gradient, forcing: { times: [0, 1, 3], values } }),
      );
    expectNear(tf.grad(area)(column(5, -2, 1)), [9 * 0.5, 9 * 1.5, 9 * 1]);
  });

  test('does not depend on the scale of the loss', () => {
    const loss = (mu: tf.Tensor): tf.Tensor => tf.mul(1e-12, last(odeint(linear, column(1), [0, 2], { gradient, mu })));
    expectNear(tf.grad(loss)(tf.scalar(-0.5)), [0.735759e-12], 1e-4, 0);
  });

  test('is zero when every trajectory fails, and the identity over no time', () => {
    const total = (y0: tf.Tensor, mu: tf.Tensor): tf.Tensor =>
      tf.sum(tryOdeint(linear, y0, [3, 3], { gradient, mu }).ys);
    expectNear(tf.grads(total)([column(NaN), tf.scalar(1)]), [0, 0]);
    expectNear(tf.grads(total)([column(5), tf.scalar(1)]), [2, 0]);
  });
});

test.each([continuousAdjoint, forwardSensitivities])(
  '$name controls its own error where the state is at rest',
  (gradient) => {
    const loss = (y0: tf.Tensor): tf.Tensor => last(odeint(linear, y0, [0, 2], { gradient, mu: tf.scalar(3) }));
    expectNear(tf.grad(loss)(column(0)), [Math.exp(6)], 1e-3);
  },
);

test('two solves of one shape in one loss each use their own values', () => {
  const onwards = (y0: tf.Tensor, mu: tf.Tensor): tf.Tensor =>
    tf.unstack(odeint(linear, y0, [0, 1], { mu, gradient: discreteAdjoint }))[1];
  const loss = (a: tf.Tensor): tf.Tensor => tf.sum(onwards(onwards(column(1), a), tf.mul(a, 2)));
  expectNear(tf.grad(loss)(tf.scalar(0.2)), [3 * Math.exp(0.6)]);
});

test('a field may look values up in a table that it closes over', () => {
  const loss = (rates: tf.Tensor): tf.Tensor => {
    const field: TensorField = (t) => tf.gather(rates, tf.cast(tf.reshape(t, [-1]), 'int32'));
    return last(odeint(field, tf.zeros([2, 1]), [0, 1.5], { jumps: [1] }));
  };
  expectNear(tf.grad(loss)(column(3, 4, 5)), [2, 1, 0]);
});

test('an optimiser recovers a rate', () => {
  const [rate, times] = [tf.variable(tf.scalar(0)), [0, 1, 2]];
  const data = tf.tensor(
    times.map((t) => Math.exp(-0.7 * t)),
    [3, 1, 1],
  );
  const optimiser = tf.train.sgd(0.5);
  const loss = (): tf.Scalar => tf.losses.meanSquaredError(data, odeint(linear, column(1), times, { mu: rate }));
  for (let step = 0; step < 60; step++) optimiser.minimize(loss, false, [rate]);
  expectNear(rate, [-0.7], 1e-3);
});

test('inside compile, the solve joins the graph, and a failed trajectory has zero gradient', () => {
  const solved = compile((y0, mu) => odeint((_, y) => tf.mul(mu, tf.sqrt(y)), y0, [0, 1]));
  const gradients = tf.grads((y0, mu) => last(solved(y0, mu)));
  // y(1) = (√y₀ + μ/2)².
  expectNear(gradients([column(-1, 1, 4), tf.scalar(2)]), [0, 2, 1.5, 5], 1e-3);
  expectNear(gradients([column(-1, -1, NaN), tf.scalar(2)]), [0, 0, 0, 0]);
  expectNear(solved(column(-1, 1, 4), tf.scalar(2)), [NaN, 1, 4, NaN, 4, 9]);
  const other = compile((y0) => odeint((_, y) => y, y0, [0, 1], { gradient: continuousAdjoint }));
  expect(() => other(column(1))).toThrow(/gradient is continuousAdjoint; expected discreteAdjoint in a recording/);
});

test('a failure that is caught inside tf.grad leaves the tape whole', () => {
  const gradient = tf.grad((x) => {
    const square = tf.square(x);
    expect(() => odeint((_, y) => tf.square(y), x, [0, 3])).toThrow(TrajectoryError);
    return square;
  });
  expectNear(gradient(column(3)), [6]);
});
