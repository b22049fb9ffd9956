import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, oracleDevice, range, wasmDevice, type Device } from '@pnode/engine';
import { record, tfjsDevice } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { odeint, rk4, tsitouras, type TensorField } from '../../src/index.js';
import { expectNear } from './support.js';

const linear: TensorField = (_, y, mu) => tf.mul(mu, y);
const column = (...values: number[]): tf.Tensor => tf.tensor(values, [values.length, 1]);

const oscillator: TensorField = (_, y, stiffness) => {
  const [x, v] = tf.split(y, 2, 1);
  return tf.concat([v, tf.neg(tf.mul(stiffness, x))], 1);
};

describe('exact solutions', () => {
  test.each<[string, () => Device | undefined]>([
    ['the default device', () => undefined],
    ['tfjs', tfjsDevice],
    ['the oracle', () => oracleDevice],
  ])('growth and decay, on %s', (_, open) => {
    const ys = odeint(linear, column(1, 2), [0, 0.3, 1, 2], { mu: column(-1, 0.5), device: open() });
    expect(ys.shape).toEqual([4, 2, 1]);
    expectNear(
      ys,
      [0, 0.3, 1, 2].flatMap((t) => [Math.exp(-t), 2 * Math.exp(t / 2)]),
    );
  });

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

  test('times far from zero give the same bits as times from zero', () => {
    const [near, far] = [0, 1.7e9].map((start) =>
      odeint(linear, column(1, 2), [start, start + 0.5, start + 2], { mu: column(-1, 0.5) }),
    );
    expect(far.arraySync()).toEqual(near.arraySync());
  });

  test('each trajectory may have its own times', () => {
    const ys = odeint(
      linear,
      column(1, 1),
      [
        [0, 1, 2],
        [5, 4.5, 4],
      ],
      { mu: column(-1, -1) },
    );
    expectNear(ys, [1, 1, Math.exp(-1), Math.exp(0.5), Math.exp(-2), Math.E]);
  });

  test('a single time gives the initial state', () => {
    expectNear(odeint(linear, column(1, 2), [3], { mu: column(-1, 0.5) }), [1, 2], 0);
  });

  test('rk4 has order four', () => {
    const errors = [4, 8].map((steps) =>
      Math.abs(odeint((_, y) => tf.neg(y), column(1), [0, 2], { method: rk4, steps }).dataSync()[1] - Math.exp(-2)),
    );
    expect(Math.log2(errors[0] / errors[1])).toBeCloseTo(4.3, 1);
  });

  test('a trial step that gives NaN is rejected', () => {
    const ys = odeint((_, y) => tf.neg(tf.sqrt(y)), column(1), [0, 1.9], { method: tsitouras });
    expectNear(ys, [1, 0.0025], 1e-3);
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

  test('one hard trajectory among many constant ones equals its solve alone', () => {
    const stiffness = range(1000).map((row) => (row === 617 ? 2500 : 0));
    const all = odeint(oscillator, tf.tile([[1, 0]], [1000, 1]), [0, 1], { mu: column(...stiffness) });
    const alone = odeint(oscillator, tf.tensor([[1, 0]]), [0, 1], { mu: column(2500) });
    expectNear(alone, [1, 0, Math.cos(50), -50 * Math.sin(50)], 1e-3);
    expectNear(tf.gather(all, [617, 3], 1), [1, 0, 1, 0, ...alone.dataSync().slice(2), 1, 0]);
  });
});

describe('compiled code', () => {
  test('is reused, never stale, and keeps the room that it had to grow', () => {
    const wasm = wasmDevice({ threads: 1 });
    let [compiles, runs] = [0, 0];
    const device: Device = {
      ...wasm,
      compile(programs) {
        compiles++;
        const executable = wasm.compile(programs);
        return { ...executable, run: (name) => (runs++, executable.run(name)) };
      },
    };
    const scale = tf.variable(tf.scalar(1));
    const solveWith = (k: number, end: number): void => {
      scale.assign(tf.scalar(k));
      const field: TensorField = (t, y) => oscillator(t, y, tf.mul(scale, k));
      const [x] = tf.unstack(odeint(field, tf.tensor([[1, 0]]), [0, end], { device }), 2);
      expectNear(x, [1, Math.cos(k * end)], 2e-3);
    };
    solveWith(25, 2);
    const first = compiles;
    expect(first).toBeGreaterThan(1);
    solveWith(22, 2);
    solveWith(3, 1);
    expect([compiles, runs]).toEqual([first, first + 2]);
  });
});

test('inside a recording, the solve joins the graph', () => {
  const [y0, rate] = [graph.variable([2, 1]), tf.scalar(-0.5)];
  const { outputs, captured } = record((y) => tf.sum(odeint((_, own) => tf.mul(rate, own), y, [0, 2])), [y0]);
  const [rateNode] = captured.keys();
  const values = evaluate(
    [...outputs, ...graph.gradients(outputs[0], [rateNode])],
    [
      [y0, [1, 2]],
      [rateNode, [-0.5]],
    ],
  );
  expect(values[0][0]).toBeCloseTo(3 + 3 / Math.E, 4);
  expect(values[1][0]).toBeCloseTo(6 / Math.E, 4);
});
