import { checkOptions, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { sequential, uniformWeight, type Activation, type Network } from './network.js';

/** `x · sigmoid(x)`, which is smooth. */
export const silu: Activation = (x) => tf.mul(x, tf.sigmoid(x));

export interface LayerOptions {
  /** Follows every layer but the last. Default `tf.elu`. */
  readonly activation?: Activation;
  /** Kernels start uniform in ±gain/√fan-in, and biases in ±1/√fan-in. Default 1, as in PyTorch. */
  readonly gain?: number;
}

export function checkSizes(caller: string, sizes: Shape): void {
  if (!sizes.every((size) => Number.isInteger(size) && size >= 1)) {
    throw new RangeError(`${caller}: received the sizes [${sizes.join(', ')}]; expected positive whole numbers.`);
  }
}

/** The weights of any layer that is linear in its input: a kernel [fanIn, columns] and a bias. */
export const layerWeights = (fanIn: number, columns: number, biases: number, gain = 1): Network['weights'] => ({
  kernel: uniformWeight([fanIn, columns], gain / Math.sqrt(fanIn)),
  bias: uniformWeight([biases], 1 / Math.sqrt(fanIn)),
});

/** `x · kernel + bias`, from [batch, inputs] to [batch, outputs]. */
export function dense(inputs: number, outputs: number, gain?: number): Network {
  checkSizes('dense', [inputs, outputs]);
  return {
    weights: layerWeights(inputs, outputs, outputs, gain),
    apply: ({ kernel, bias }, x) => tf.add(tf.matMul(x, kernel), bias),
  };
}

/** `layers` with `activation` between each and the next. */
export const alternate = (layers: readonly Network[], activation: Activation = tf.elu): Network =>
  sequential(layers.flatMap((layer, i) => (i === 0 ? [layer] : [activation, layer])));

/** Dense layers through `sizes`, from [batch, first] to [batch, last], with a linear output. */
export function mlp(sizes: Shape, options: LayerOptions = {}): Network {
  checkOptions('mlp', options, ['activation', 'gain']);
  return alternate(
    sizes.slice(1).map((size, i) => dense(sizes[i], size, options.gain)),
    options.activation,
  );
}
