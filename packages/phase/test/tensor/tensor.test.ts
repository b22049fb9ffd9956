import { expect, test } from '@jest/globals';
import * as tf from '@tensorflow/tfjs-core';
import { basins, orbitDiagram } from '../../src/index.js';
import { tensorBasins, tensorOrbitDiagram, type TensorSystem } from '../../src/tensor/index.js';
import { expectNear } from '../expect.js';
import { circle, duffing } from '../systems.js';

// Otherwise tfjs prints an advertisement for its Node backend.
tf.enableProdMode();

const tensorDuffing: TensorSystem = {
  ...duffing,
  field(t, state, { gamma }) {
    const [x, y] = tf.split(state, 2, 1);
    const force = tf.mul(gamma, tf.cos(tf.mul(t, 1.2)));
    return tf.concat([y, tf.add(tf.sub(tf.sub(x, tf.mul(x, tf.square(x))), tf.mul(y, 0.3)), force)], 1);
  },
};

test('a forced sweep agrees with float64, and leaves no tensor', async () => {
  const options = { parameter: 'gamma', values: [0.2, 0.28, 0.37], transient: 400, duration: 60 };
  const before = tf.memory().numTensors;
  const columns = await tensorOrbitDiagram(tensorDuffing, options);
  expect(tf.memory().numTensors).toBe(before);
  expect(columns.map(({ repeats }) => repeats)).toEqual([1, 2, 5]);
  const sorted = (found: typeof columns) => found.slice(0, 2).flatMap(({ values }) => values.toSorted((a, b) => a - b));
  expectNear(sorted(columns), sorted(orbitDiagram(duffing, options)), 1e-3);
});

test('an unforced sweep finds maxima between samples, and reports a blow-up', async () => {
  const system: TensorSystem = {
    ...circle,
    parameters: { a: 1, damping: 1 },
    field(_, state, { a, damping }) {
      const [x, y] = tf.split(state, 2, 1);
      const growth = tf.sub(a, tf.mul(damping, tf.sum(tf.square(state), 1, true)));
      return tf.add(tf.mul(growth, state), tf.concat([tf.neg(y), x], 1));
    },
  };
  const columns = await tensorOrbitDiagram(system, {
    parameter: 'damping',
    values: [4, -1, 0.25],
    transient: 10,
    duration: 20,
    step: 0.2,
  });
  expectNear([columns[0].values[0], columns[2].values[0]], [0.5, 2], 1e-3);
  expect(columns[1]).toMatchObject({ values: [], failure: expect.any(String) });
});

test('basins agree with float64', async () => {
  const options = {
    x: { state: 'x', range: [-2, 2], cells: 8 },
    y: { state: 'y', range: [-1, 2], cells: 6 },
    transient: 80,
    duration: 10,
  } as const;
  const found = await tensorBasins(tensorDuffing, options);
  expect(found.attractors).toHaveLength(2);
  expect(found.labels).toEqual(basins(duffing, options).labels);
});
