import { describe, test } from '@jest/globals';
import { evaluate } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { CASES } from './cases.js';
import { expectClose, expectLikeTfjs, forRandomDraws, random, recordWith } from './support.js';

describe('a recording has the values that tfjs computes', () => {
  test.each(CASES)('%s', (_, make) => {
    forRandomDraws(15, (draw) => {
      const [fn, ...tensors] = make(draw);
      expectLikeTfjs(fn, tensors);
    });
  });

  test('einsum sums an index that only one operand has', () => {
    const [x, y] = [random([2, 3, 4]), random([2, 4, 5])];
    const { outputs, feeds } = recordWith((a, b) => [tf.einsum('bij,bjk->kb', a, b), tf.einsum('bij->jb', a)], [x, y]);
    const [product, total] = evaluate(outputs, feeds);
    expectClose(product, tf.transpose(tf.sum(tf.matMul(x, y), 1)).dataSync());
    expectClose(total, tf.transpose(tf.sum(x, 1)).dataSync());
  });

  test('halves round to even', () => {
    expectLikeTfjs((x) => tf.round(x), [tf.tensor([-2.5, -1.5, -0.75, 0.5, 1.5, 2.5, 0.49999997, 8388609])]);
  });

  test('on the axes and at the ends of the inverse functions', () => {
    const [y, x] = [tf.tensor([0, 0, 0, 1, -1]), tf.tensor([0, 1, -1, 0, 0])];
    expectLikeTfjs((a, b) => [tf.atan2(a, b), tf.asin(a), tf.acos(a), tf.atanh(a), tf.asinh(tf.mul(a, 1e10))], [y, x]);
  });

  test('NaN and infinity pass through as they do in tfjs', () => {
    const unaries = [tf.relu, tf.relu6, tf.elu, tf.selu, tf.leakyRelu, tf.step, tf.isNaN, tf.isInf, tf.isFinite];
    expectLikeTfjs(
      (a, b) => [
        ...unaries.map((fn) => fn(a)),
        ...[tf.maximum, tf.minimum].flatMap((fn) => [fn(a, b), fn(b, a), fn(a, 1), fn(1, a)]),
        tf.clipByValue(a, 0, 1),
        tf.cumsum(a, 0, false, true),
      ],
      [tf.tensor([NaN, Infinity, -Infinity, 2]), tf.tensor([1, 2, 3, 4])],
    );
  });
});
