import type { Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { activeBackend, canReadSync } from './backend.js';
import type { Argument } from './closure.js';
import { customOperation, freeTapeIfAbandoned, isTaping } from './internals.js';
import { WITHOUT_WAITING } from './job.js';

/** Values in row-major order. Nothing changes them once the object is made. */
export interface HostArray {
  readonly shape: Shape;
  readonly values: tf.TypedArray | Float64Array;
}

export const isTensor = (argument: unknown): argument is tf.Tensor => argument instanceof tf.Tensor;

/** The values of a tensor or a constant. They outlive the tensor, which may be disposed or assigned afterwards. */
export function readNow(argument: Argument): HostArray {
  if (isTensor(argument)) {
    if (canReadSync()) return { shape: argument.shape, values: argument.dataSync() };
    throw new Error(`Tensors on the ${activeBackend()} backend cannot be read synchronously. ${WITHOUT_WAITING}`);
  }
  if (argument.op !== 'constant') throw new TypeError(`Expected tensors and constants, not a ${argument.op}.`);
  return { shape: argument.shape, values: argument.values };
}

export const toTensor = ({ shape, values }: HostArray): tf.Tensor =>
  tf.tensor(values as Float32Array, [...shape], 'float32');

/**
 * Runs `forward` as one differentiable op of the tensors among `inputs`. `backward` is given the cotangents of its
 * results, and gives a function that tfjs asks for the gradient of each input that it needs, by position.
 */
export function hostOperation(
  inputs: readonly Argument[],
  forward: () => tf.Tensor[],
  backward: (cotangents: tf.Tensor[]) => (position: number) => tf.Tensor,
): tf.Tensor[] {
  return customOperation(inputs.filter(isTensor), forward, (cotangents) => {
    if (isTaping()) {
      throw new Error('Nested tf.grad gives wrong second derivatives. Take the inner gradient inside compile().');
    }
    const gradientOf = backward(cotangents);
    return inputs.flatMap((input, i) => (isTensor(input) ? [() => gradientOf(i)] : []));
  });
}

/** As `tf.tidy`. If `body` throws and that ends a `tf.grad`, what its tape saved is freed too, which tfjs neglects. */
export function tidyOperation<T extends tf.TensorContainer>(body: () => T): T {
  try {
    return tf.tidy(body);
  } catch (error) {
    freeTapeIfAbandoned();
    throw error;
  }
}
