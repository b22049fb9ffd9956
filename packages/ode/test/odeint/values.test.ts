import { describe, expect, test } from '@jest/globals';
import { oracleDevice, range } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { defineTableau, euler, odeint, rodas4, solve, type OdeintOptions, type TensorField } from '../../src/index.js';
import { column, expectNear, last, linear, oscillator, watchedDevice } from './support.js';

const input: TensorField = (_t, _y, _mu, u) => u;

test("the field sees time in the user's units, forwards and backwards", () => {
  for (const times of [
    [3, 4, 7.5],
    [7.5, 4, 3],
  ]) {
    expectNear(
      odeint((t) => tf.mul(t, 2), column(times[0] ** 2), times),
      times.map((t) => t * t),
    );
  }
});

test('a short span away from zero is no reason to refuse a field that reads t', () => {
  expectNear(
    odeint((t) => t, column(0), [100, 100.01]),
    [0, 1.00005],
  );
});

test('a single time gives the initial state', () => {
  expectNear(odeint(linear, column(1, 2), [3], { mu: column(-1, 0.5) }), [1, 2], 0);
});

test('a lone trajectory may be reshaped freely', () => {
  const turn: TensorField = (_, y) =>
    tf.transpose(
      tf.matMul(
        [
          [0, 1],
          [-1, 0],
        ],
        tf.reshape(y, [2, 1]),
      ),
    );
  expectNear(odeint(turn, tf.tensor([[1, 0]]), [0, 1]), [1, 0, Math.cos(1), -Math.sin(1)]);
});

test("a user's own tableau", () => {
  const error = { weights: [-3 / 4, 3 / 4], order: 1 };
  const method = defineTableau({
    name: 'ralston',
    order: 2,
    c: [0, 2 / 3],
    a: [[], [2 / 3]],
    b: [1 / 4, 3 / 4],
    error,
  });
  expectNear(odeint(linear, column(1), [0, 1], { method, mu: tf.scalar(1) }), [1, Math.E]);
});

test('a tolerance for each component', () => {
  // The second component is tiny and quick, so it is accurate only under an absolute tolerance of its own.
  const errorWith = (atol: OdeintOptions['atol']): number => {
    const ys = odeint(linear, tf.tensor([[1, 1e-9]]), [0, 1], { mu: tf.tensor([0, -8]), atol, rtol: [1e-3, 1e-5] });
    return Math.abs(ys.dataSync()[3] / (1e-9 * Math.exp(-8)) - 1);
  };
  expect(errorWith([1e-3, 1e-20])).toBeLessThan(1e-3);
  expect(errorWith([1e-20, 1e-3])).toBeGreaterThan(0.1);
});

test('the first step is the one that was asked for', () => {
  const reach = (): unknown => odeint(linear, column(1), [10, 0], { mu: tf.scalar(1), firstStep: 0.125, maxSteps: 1 });
  expect(reach).toThrow(expect.objectContaining({ reason: 'tooManySteps', t: expect.closeTo(9.875, 5) }));
});

test('at the edge of stability, the step does not swing', () => {
  // The oracle computes in float64, so that rounding plays no part. Dormand and Prince's limit is hλ = 3.3066.
  const stepAfter = (maxSteps: number): number => {
    try {
      odeint(linear, column(1), [0, 1], {
        mu: tf.scalar(-1e4),
        rtol: 1e-3,
        atol: 1e-3,
        maxSteps,
        device: oracleDevice,
      });
    } catch (error) {
      return 1e4 * (error as { step: number }).step;
    }
    return NaN;
  };
  expect([60, 61, 62, 63].map(stepAfter)).toEqual(range(4).map(() => expect.closeTo(3.3066, 1)));
});

describe('forcing', () => {
  const times = [0, 1, 3];
  const values = column(2, 4, 0);

  test('is joined by lines, and held outside its samples', () => {
    expectNear(odeint(input, column(0), [-1, 0.5, 1, 2, 5], { forcing: { times, values } }), [0, 3.25, 5, 8, 9]);
    expectNear(
      odeint(input, column(9), [5, 2, 1, 0.5, -1], { forcing: { times, values } }),
      [9, 8, 5, 3.25, 0],
      1e-4,
      1e-5,
    );
  });

  test('may hold each sample, which even Euler then integrates exactly', () => {
    const forcing = { times, values, hold: true };
    expectNear(odeint(input, column(0), [0, 4], { forcing, method: euler, steps: 3 }), [0, 10]);
  });

  test('may have more samples than maxSteps', () => {
    const forcing = { times: range(101), values: tf.ones([101, 1]) };
    expectNear(odeint(input, column(0), [0, 100], { forcing, maxSteps: 10 }), [0, 100]);
  });

  test('may differ by trajectory, and lie far from zero', () => {
    const forcing = { times: times.map((t) => 1.7e9 + t), values: tf.stack([values, tf.neg(values)], 1) };
    expectNear(odeint(input, column(0, 0), [1.7e9, 1.7e9 + 2], { forcing, chunk: 1 }), [0, 0, 6, -6]);
  });
});

describe('rodas4', () => {
  test('solves HIRES, with the gradient of a float64 solve', () => {
    const rates = [
      [-1.71, 0.43, 8.32, 0, 0, 0, 0, 0],
      [1.71, -8.75, 0, 0, 0, 0, 0, 0],
      [0, 0, -10.03, 0.43, 0.035, 0, 0, 0],
      [0, 8.32, 1.71, -1.12, 0, 0, 0, 0],
      [0, 0, 0, 0, -1.745, 0.43, 0.43, 0],
      [0, 0, 0, 0.69, 1.71, -0.43, 0.69, 0],
      [0, 0, 0, 0, 0, 0, -1.81, 0],
      [0, 0, 0, 0, 0, 0, 1.81, 0],
    ];
    const [source, binding] = [
      [0.0007, 0, 0, 0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0, -1, 1, -1],
    ];
    const [y0, times] = [
      [1, 0, 0, 0, 0, 0, 0, 0.0057],
      [0, 5, 100, 321.8122],
    ];
    const reference = (k: number): number[] => {
      const rhs = (_: number, y: Float64Array, dy: Float64Array): void =>
        dy.set(
          rates.map((row, i) =>
            row.reduce((sum, rate, j) => sum + rate * y[j], source[i] + binding[i] * k * y[5] * y[7]),
          ),
        );
      return solve(rhs, y0, times, { rtol: 1e-11, atol: 1e-14 }).y.flat();
    };
    const field: TensorField = (_, y, k) => {
      const bound = tf.mul(k, tf.mul(tf.slice(y, [0, 5], [-1, 1]), tf.slice(y, [0, 7], [-1, 1])));
      return tf.add(tf.add(tf.matMul(y, rates, false, true), source), tf.mul(bound, binding));
    };
    const gradient = tf.grad((mu) => {
      const ys = odeint(field, tf.tensor([y0]), times, { mu, method: rodas4, atol: 1e-8, maxSteps: 400 });
      expectNear(ys, reference(280), 1e-3, 0);
      return tf.sum(tf.slice(ys, [3, 0, 5], [1, 1, 1]));
    })(tf.scalar(280));
    expectNear(gradient, [(reference(280.01)[29] - reference(279.99)[29]) / 0.02], 2e-3, 0);
  });

  test.each([1e-3, 1e-6])('follows a very stiff forced path between its steps, at a tolerance of %d', (rtol) => {
    const times = range(41).map((i) => i / 4);
    const field: TensorField = (t, y) => tf.sub(tf.mul(1e6, tf.sub(tf.cos(t), y)), tf.sin(t));
    const ys = odeint(field, column(1), times, { method: rodas4, rtol, atol: rtol, maxSteps: 1000 });
    expectNear(ys, times.map(Math.cos), 0, 20 * rtol);
  });

  test('pivots', () => {
    // With h = 1 and γ = ¼, the first entry of I − γhJ is 0.
    const field: TensorField = (_, y) =>
      tf.matMul(y, [
        [4, -30],
        [1, -9],
      ]);
    const rhs = (_: number, [a, b]: Float64Array, dy: Float64Array): void => dy.set([4 * a + b, -30 * a - 9 * b]);
    const expected = solve(rhs, [1, 1], [0, 1], { method: rodas4, dt: 1 }).y.flat();
    expectNear(odeint(field, tf.tensor([[1, 1]]), [0, 1], { method: rodas4, steps: 1 }), expected, 1e-3);
  });
});

test('compiled code is reused and never stale, and the way back does not solve again', () => {
  const [device, scale] = [watchedDevice(), tf.variable(tf.scalar(1))];
  for (const [k, end] of [
    [2, 1],
    [3, 0.5],
    [1.5, 2],
  ]) {
    scale.assign(tf.scalar(k));
    const field: TensorField = (t, y) => oscillator(t, y, tf.mul(scale, k));
    const gradient = tf.grad((y0) => last(tf.slice(odeint(field, y0, [0, end], { device }), [0, 0, 0], [2, 1, 1])));
    expectNear(gradient(tf.tensor([[1, 0]])), [Math.cos(k * end), Math.sin(k * end) / k], 1e-3);
  }
  expect(device.sizes).toHaveLength(1);
  expect(device.runs).toEqual(range(3).flatMap(() => ['forward', 'backward']));
});
