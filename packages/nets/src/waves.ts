import * as tf from '@tensorflow/tfjs-core';
import { checkSizes } from './dense.js';
import { uniformWeight, type Network } from './network.js';

/**
 * `[x, sin(x·W), cos(x·W)]`, from [batch, inputs] to [batch, inputs + 2·count]. W is trained, and starts uniform in
 * ±`frequency`. In front of a network, it lets that learn something that oscillates many times.
 */
export function waveLayer(inputs: number, count: number, frequency: number): Network {
  checkSizes('waveLayer', [inputs, count]);
  return {
    // The frequency stays outside the weight, so that an optimiser's steps are in proportion to it.
    weights: { kernel: uniformWeight([inputs, count], 1) },
    apply({ kernel }, x) {
      const phase = tf.mul(tf.matMul(x, kernel), frequency);
      return tf.concat([x, tf.sin(phase), tf.cos(phase)], 1);
    },
  };
}
