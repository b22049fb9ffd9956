import { test } from '@jest/globals';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { euler, odeint } from '../../ode/src/index.js';
import { expectClose } from './support.js';

test('the weights of tf.layers models get the gradients that tfjs gives the same steps written out', () => {
  const dense = (units: number, inputs: number, seed: number): tfl.layers.Layer =>
    tfl.layers.dense({
      units,
      inputShape: [inputs],
      activation: 'elu',
      kernelInitializer: tfl.initializers.glorotNormal({ seed }),
    });
  const network = tfl.sequential({ layers: [dense(6, 4, 1), dense(2, 6, 2)] });
  const embedding = tfl.sequential({ layers: [dense(1, 2, 3)] });
  const y0 = tf.tensor([
    [1, 0],
    [0.5, -1],
    [-0.3, 0.2],
  ]);
  const field = (t: tf.Tensor, y: tf.Tensor, mu: tf.Tensor): tf.Tensor =>
    network.apply(tf.concat([t, y, mu], 1)) as tf.Tensor;

  const actual = tf.variableGrads(() => {
    const ys = odeint(field, y0, [0, 1], { mu: embedding.apply(y0) as tf.Tensor, method: euler, steps: 4 });
    return tf.sum(tf.square(tf.unstack(ys)[1]));
  });
  const expected = tf.variableGrads(() => {
    const mu = embedding.apply(y0) as tf.Tensor;
    const step = (y: tf.Tensor, t: number): tf.Tensor => tf.add(y, tf.mul(0.25, field(tf.fill([3, 1], t), y, mu)));
    return tf.sum(tf.square([0, 0.25, 0.5, 0.75].reduce(step, y0)));
  });
  const flatten = ({ value, grads }: typeof actual): tf.Tensor =>
    tf.concat([value, ...Object.values(grads)].map((own) => tf.reshape(own, [-1])));
  expectClose(flatten(actual).dataSync(), flatten(expected).dataSync());
});
