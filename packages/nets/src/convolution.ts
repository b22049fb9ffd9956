import type { Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { layerWeights } from './dense.js';
import type { Network } from './network.js';

type Pair = [rows: number, columns: number];

/** A strided layer between a fine grid and one that is smaller by the stride, rounded up. Both are two-dimensional. */
export interface Level {
  readonly fine: Pair;
  readonly coarse: Pair;
  readonly kernel: Pair;
  readonly stride: Pair;
  readonly fineChannels: number;
  readonly coarseChannels: number;
}

/** From [batch, ...fine, fineChannels] to [batch, ...coarse, coarseChannels], with zeros spread evenly round the edge. */
export function downLayer({ kernel: size, stride, fineChannels, coarseChannels }: Level, gain?: number): Network {
  return {
    weights: layerWeights(size[0] * size[1] * fineChannels, coarseChannels, coarseChannels, gain),
    apply({ kernel, bias }, x) {
      const filter = tf.reshape<tf.Rank.R4>(kernel, [...size, fineChannels, coarseChannels]);
      return tf.add(tf.conv2d(x as tf.Tensor4D, filter, stride, 'same'), bias);
    },
  };
}

/**
 * The transpose of `downLayer`. Its kernel is kept as the matrix that it really applies, [taps × inputs, phases ×
 * outputs], so that an optimiser that works on matrices finds the inputs on one side and the outputs on the other.
 */
export function upLayer({ fine, kernel: size, stride, fineChannels, coarseChannels }: Level, gain?: number): Network {
  const taps = size.map((own, i) => Math.ceil(own / stride[i]));
  const [fanIn, columns] = [taps[0] * taps[1] * coarseChannels, stride[0] * stride[1] * fineChannels];
  return {
    weights: layerWeights(fanIn, columns, fineChannels, gain),
    apply({ kernel, bias }, x) {
      const split = tf.reshape(kernel, [...taps, coarseChannels, ...stride, fineChannels]);
      const whole: Shape = [taps[0] * stride[0], taps[1] * stride[1], fineChannels, coarseChannels];
      const filter = tf.slice(tf.reshape(tf.transpose(split, [0, 3, 1, 4, 5, 2]), [...whole]), [0, 0], size);
      const shape: [number, number, number, number] = [x.shape[0], ...fine, fineChannels];
      return tf.add(tf.conv2dTranspose(x as tf.Tensor4D, filter as tf.Tensor4D, shape, stride, 'same'), bias);
    },
  };
}
