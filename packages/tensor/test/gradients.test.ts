// tfjs-layers is not imported here, so every gradient rule is one that the package brings.
import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, range } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { CASES } from './cases.js';
import { expectClose, forRandomDraws, random, recordWith } from './support.js';

describe('tf.grad matches float64 finite differences', () => {
  // These ops carry gradient code of their own.
  const derived = CASES.filter(([name]) => !/^fused|depthwise|CrossEntropy/.test(name));

  test.each(derived)('%s', (_, make) => {
    forRandomDraws(3, (draw) => {
      const [fn, ...tensors] = make(draw);
      const loss = (...own: tf.Tensor[]): tf.Tensor =>
        tf.addN([...[fn(...own)].flat(), ...own].map((y) => tf.sum(tf.sin(tf.cast(y, 'float32')))));
      const before = tf.memory().numTensors;
      const gradients = tf.grads(loss)(tensors);
      expect(tf.memory().numTensors).toBe(before + tensors.length);

      const { outputs, feeds } = recordWith(loss, tensors);
      gradients.forEach((gradient, slot) => {
        const direction = range(gradient.size).map((i) => Math.cos(i + slot));
        const [node, values] = feeds[slot];
        const at = (step: number): number =>
          evaluate(outputs, [...feeds, [node, direction.map((along, i) => values[i] + step * along)]])[0][0];
        const along = evaluate([graph.sum(graph.mul(graph.constant(direction), graph.constant(gradient.dataSync())))]);
        expectClose(along[0], [(at(1e-7) - at(-1e-7)) / 2e-7], 1e-3);
      });
    });
  });
});

test.each([3, 3000])('rules tell their attributes apart, on the host and on the backend, with %i values', (count) => {
  const x = random([count]);
  const slopeOf = (low: number, high: number): tf.Tensor => tf.grad((own) => tf.clipByValue(own, low, high))(x);
  expectClose(slopeOf(-Infinity, Infinity).dataSync(), range(count).fill(1));
  expectClose(slopeOf(5, Infinity).dataSync(), range(count).fill(0));
  expectClose(
    slopeOf(0, Infinity).dataSync(),
    x.dataSync().map((value) => Number(value > 0)),
  );
});

test('an enclosing tf.grad sees the ops of a rule', () => {
  expectClose(
    tf
      .grad(tf.grad((x) => tf.tanh(x)))(tf.scalar(0.5))
      .dataSync(),
    [(-2 * Math.tanh(0.5)) / Math.cosh(0.5) ** 2],
  );
});
