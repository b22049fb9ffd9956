import { checkOptions, toNormal, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { startingFrom } from './combine.js';
import { dense } from './dense.js';
import { sequential, type Network } from './network.js';

export interface ReluLayers {
  /** The widths of the layers that end in a ReLU. */
  readonly hidden: Shape;
  /** The widths of layers with no activation that follow them, before the output. Default none. */
  readonly linear?: Shape;
}

/** The ReLU networks of Lopez Garcia and Rivero Jimenez. Kernels start normal with variance 2/fan-in, and biases at 0. */
export function reluNetwork(inputs: number, outputs: number, layers: ReluLayers): Network {
  checkOptions('reluNetwork', layers, ['hidden', 'linear']);
  const { hidden, linear = [] } = layers;
  const sizes = [inputs, ...hidden, ...linear, outputs];
  const stages = sizes.slice(1).flatMap((size, i) => [dense(sizes[i], size), ...(i < hidden.length ? [tf.relu] : [])]);
  return startingFrom(sequential(stages), (_, { shape }) =>
    shape.length === 1 ? () => 0 : (random) => Math.sqrt(2 / shape[0]) * toNormal(random(), random()),
  );
}
