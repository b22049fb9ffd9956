import { range, sizeOf, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { layerWeights } from './dense.js';
import type { Network } from './network.js';

type Pair = [number, number];
type Triple = [number, number, number];

/** A strided layer between a fine grid and one that is smaller by the stride, rounded up. Both have 2 or 3 axes. */
export interface Level {
  readonly fine: Shape;
  readonly coarse: Shape;
  readonly kernel: Shape;
  readonly stride: Shape;
  readonly fineChannels: number;
  readonly coarseChannels: number;
}

/** From [batch, ...fine, fineChannels] to [batch, ...coarse, coarseChannels], with zeros spread evenly round the edge. */
export function downLayer({ kernel: size, stride, fineChannels, coarseChannels }: Level, gain?: number): Network {
  return {
    weights: layerWeights(sizeOf(size) * fineChannels, coarseChannels, coarseChannels, gain),
    apply({ kernel, bias }, x) {
      const filter = tf.reshape(kernel, [...size, fineChannels, coarseChannels]);
      const y =
        size.length === 3
          ? tf.conv3d(x as tf.Tensor5D, filter as tf.Tensor5D, stride as Triple, 'same')
          : tf.conv2d(x as tf.Tensor4D, filter as tf.Tensor4D, stride as Pair, 'same');
      return tf.add(y, bias);
    },
  };
}

/**
 * The transpose of `downLayer`. Its kernel is kept as the matrix that it really applies, [taps × inputs, phases ×
 * outputs], so that an optimiser that works on matrices finds the inputs on one side and the outputs on the other.
 */
export function upLayer({ fine, kernel: size, stride, fineChannels, coarseChannels }: Level, gain?: number): Network {
  const rank = size.length;
  const taps = size.map((own, i) => Math.ceil(own / stride[i]));
  // Each axis of taps goes beside its axis of phases.
  const order = [...range(rank).flatMap((i) => [i, rank + 1 + i]), 2 * rank + 1, rank];
  const whole = [...taps.map((own, i) => own * stride[i]), fineChannels, coarseChannels];
  return {
    weights: layerWeights(sizeOf(taps) * coarseChannels, sizeOf(stride) * fineChannels, fineChannels, gain),
    apply({ kernel, bias }, x) {
      const split = tf.reshape(kernel, [...taps, coarseChannels, ...stride, fineChannels]);
      const filter = tf.slice(tf.reshape(tf.transpose(split, order), whole), 0, [...size]);
      const shape = [x.shape[0], ...fine, fineChannels];
      const y =
        rank === 3
          ? tf.conv3dTranspose(
              x as tf.Tensor5D,
              filter as tf.Tensor5D,
              shape as [...Pair, ...Triple],
              stride as Triple,
              'same',
            )
          : tf.conv2dTranspose(
              x as tf.Tensor4D,
              filter as tf.Tensor4D,
              shape as [...Pair, ...Pair],
              stride as Pair,
              'same',
            );
      return tf.add(y, bias);
    },
  };
}
