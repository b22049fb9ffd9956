import { expect, jest, test } from '@jest/globals';
import * as tf from '@tensorflow/tfjs-core';

test('the import brings gradient rules, says nothing, and gives way to rules from before and after it', async () => {
  const warn = jest.spyOn(console, 'warn');
  const own = { kernelName: 'Neg', gradFunc: (dy: tf.Tensor | tf.Tensor[]) => ({ x: () => tf.neg(dy as tf.Tensor) }) };
  tf.registerGradient(own);
  expect(tf.getGradient('Sin')).toBeUndefined();

  await import('../src/index.js');
  const [supplied, slope] = [tf.getGradient('Sin'), tf.grad((x) => tf.sin(x))];
  expect(slope(tf.scalar(0)).arraySync()).toBe(1);
  expect(tf.getGradient('Neg')).toBe(own);

  await import('@tensorflow/tfjs-layers');
  expect(tf.getGradient('Sin')).not.toBe(supplied);
  expect(slope(tf.scalar(0)).arraySync()).toBe(1);
  expect(warn).not.toHaveBeenCalled();
});
