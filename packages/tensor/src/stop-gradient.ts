import { graph } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { customOperation } from './internals.js';
import { activeRecording } from './record.js';

/** A new tensor with the values of `x`, through which no gradient flows. It works both recorded and not. */
export function stopGradient<T extends tf.Tensor>(x: T): T {
  const recording = activeRecording();
  if (recording) return recording.tensorOf(graph.stopGradient(recording.nodeOf(x)), x.dtype) as T;
  return customOperation(
    [x],
    () => [tf.clone(x)],
    () => [() => tf.zeros(x.shape)],
  )[0] as T;
}
