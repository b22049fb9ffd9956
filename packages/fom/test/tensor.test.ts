import { expect, test } from '@jest/globals';
import { bdf2, burgers, defineProblem, lorenz, rk4, simulate, type TimeDefinition } from '@pnode/fom';
import { simulateBatch, tensorEquation } from '@pnode/fom/tensor';
import { openDevice } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';

const heat = (stepping: Partial<TimeDefinition> = {}) =>
  defineProblem({
    name: 'heat',
    parameters: { nu: { range: [0.01, 0.1] }, growth: { range: [0, 1], default: 0 } },
    channels: ['u'],
    grid: { x: { from: 0, to: 1, cells: 16 } },
    initial: (x) => Math.sin(2 * Math.PI * x),
    equation: tensorEquation((t, u, { nu, growth }, { x }) => {
      const [head, tail] = [tf.slice(u, [0, 0], [-1, 1]), tf.slice(u, [0, x!.cells - 1], [-1, 1])];
      const ring = tf.concat([tail, u, head], 1);
      const sides = tf.add(tf.slice(ring, [0, 0], [-1, x!.cells]), tf.slice(ring, [0, 2], [-1, x!.cells]));
      const curvature = tf.div(tf.sub(sides, tf.mul(u, 2)), x!.spacing ** 2);
      return tf.add(tf.mul(nu, curvature), tf.mul(tf.mul(growth, t), u));
    }),
    time: { dt: 0.01, T: 0.5, every: 10, ...stepping },
  });

test.each([
  ['adaptive', {}],
  ['equal', { method: rk4 }],
])('a batch with %s steps follows the exact solution of each run', async (_, stepping) => {
  const values = [{ nu: 0.01 }, { nu: 0.05, growth: 2 }, { nu: 0.1, growth: -1 }];
  const runs = simulateBatch(heat(stepping), values, { device: await openDevice('wasm') });
  expect(runs.map(({ mu }) => mu)).toEqual(values.map((mu) => ({ growth: 0, ...mu })));
  for (const { mu, u, shape } of runs) {
    expect(shape).toEqual([6, 16, 1]);
    const factor = Math.exp(-0.5 * mu.nu * (32 * Math.sin(Math.PI / 16)) ** 2 + mu.growth / 8);
    expect(Math.max(...u.slice(-16).map((value, i) => Math.abs(value - factor * u[i])))).toBeLessThan(2e-5);
  }
  const tensors = tf.memory().numTensors;
  expect(simulate(heat(stepping), values[1]).u.at(-4)).toBeCloseTo(runs[1].u.at(-4)!, 5);
  expect(tf.memory().numTensors).toBe(tensors);
});

test('an ODE with no parameters agrees with its float64 twin', () => {
  const twin = defineProblem({
    channels: ['x', 'y', 'z'],
    initial: () => [-8, 7, 27],
    equation: tensorEquation((_t, u) => {
      const [x, y, z] = tf.split(u, 3, 1);
      const slopes = [
        tf.mul(10, tf.sub(y, x)),
        tf.sub(tf.mul(x, tf.sub(28, z)), y),
        tf.sub(tf.mul(x, y), tf.mul(8 / 3, z)),
      ];
      return tf.concat(slopes, 1);
    }),
    time: { dt: 0.01, T: 1, rtol: 1e-6 },
  });
  expect(simulate(twin).u.at(-1)).toBeCloseTo(simulate(lorenz, { T: 1 }).u.at(-1)!, 2);
});

test('a failure names the run of the batch that failed', () => {
  expect(() => simulateBatch(heat({ method: rk4 }), [{ nu: 0.01 }, { nu: 50 }])).toThrow(
    /with nu = 50, .* at t = .* in cell/,
  );
});

test('mistakes are named', () => {
  expect(() => simulateBatch(heat(), [{}, { nx: 8 }])).toThrow('run 1 has another grid');
  expect(() => simulateBatch(burgers, [{}])).toThrow('not a tensorEquation');
  expect(() => simulate(heat({ method: bdf2 }))).toThrow('explicit methods, not bdf2');
  const flat = defineProblem({
    channels: ['a', 'b'],
    initial: () => [1, 1],
    equation: tensorEquation((t) => t),
    time: { dt: 1, steps: 1 },
  });
  expect(() => simulate(flat)).toThrow('returned shape [1,1]; expected that of u, [1,2]');
});
