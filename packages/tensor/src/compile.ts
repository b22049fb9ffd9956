import { checkOptions, graph, type Device } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';
import { applyGraph } from './apply.js';
import { closureOf } from './closure.js';
import { tidyOperation } from './host.js';
import { record } from './record.js';

export interface CompileOptions {
  /** Default: wasm. */
  readonly device?: Device;
}

/**
 * Gives a function like `fn` that runs as generated kernels, as one differentiable op with float32 inputs and
 * results. Each call records `fn` again, so nothing that it closes over is ever stale, and compiles only if the ops
 * or shapes are new. Gradients reach the arguments and the tensors that it closes over. Results belong to the caller.
 */
export function compile<Result extends tf.Tensor | tf.Tensor[]>(
  fn: (...tensors: tf.Tensor[]) => Result,
  options: CompileOptions = {},
): (...tensors: tf.Tensor[]) => Result {
  checkOptions('compile', options, ['device']);
  return (...tensors) =>
    tidyOperation(() => {
      const parameters = tensors.map(({ shape }) => graph.variable(shape));
      let returned: Result | undefined;
      const recording = record((...own) => (returned = fn(...own)), parameters);
      const { key, values, call } = closureOf(recording, parameters);
      const results = applyGraph(
        { key, build: (nodes) => call(nodes.slice(0, tensors.length), nodes.slice(tensors.length)) },
        [...tensors, ...values],
        options.device,
      );
      return (Array.isArray(returned) ? results : results[0]) as Result;
    });
}
