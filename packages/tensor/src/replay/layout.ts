// Ops for any rank. Many of tfjs's own fail above four axes on `webgpu`, and above five on `tensorflow`.
import { sameShape, sizeOf, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';

const MOST_AXES = 4;

export const reshape = (x: tf.Tensor, shape: Shape): tf.Tensor =>
  sameShape(x.shape, shape) ? x : tf.reshape(x, [...shape]);

/**
 * Makes an op from one that takes a setting for each axis. `idle` gives the setting that leaves an axis alone. With
 * too many axes it works on one at a time, as the middle of three.
 */
function axiswise<Setting extends Shape>(
  idle: (extent: number) => Setting,
  op: (x: tf.Tensor, settings: Setting[]) => tf.Tensor,
): (x: tf.Tensor, settings: Setting[]) => tf.Tensor {
  return (x, settings) => {
    const busy = [...settings.keys()].filter((axis) => !sameShape(settings[axis], idle(x.shape[axis])));
    if (busy.length > 0 && x.rank <= MOST_AXES) return op(x, settings);
    return busy.reduce((own, axis) => {
      const folded = [sizeOf(own.shape.slice(0, axis)), own.shape[axis], sizeOf(own.shape.slice(axis + 1))];
      const made = op(reshape(own, folded), folded.map(idle).with(1, settings[axis]));
      return reshape(made, own.shape.with(axis, made.size / (folded[0] * folded[2])));
    }, x);
  };
}

const column = (settings: readonly Shape[], i: number): number[] => settings.map((setting) => setting[i]);

export const pad = axiswise<[before: number, after: number]>(() => [0, 0], tf.pad);

export const slice = axiswise<[start: number, end: number, step: number]>(
  (extent) => [0, extent, 1],
  (x, spans) => tf.stridedSlice(x, column(spans, 0), column(spans, 1), column(spans, 2)),
);

/** Reverses the axes whose setting is 1. */
export const flip = axiswise<[flag: number]>(
  () => [0],
  (x, flags) =>
    tf.reverse(
      x,
      flags.flatMap(([flag], axis) => (flag ? [axis] : [])),
    ),
);

const tile = axiswise<[times: number]>(
  () => [1],
  (x, times) => tf.tile(x, times.flat()),
);

/** Writes out the broadcast axes of `x`. */
export function expand(x: tf.Tensor, shape: Shape): tf.Tensor {
  const aligned = shape.map((_, axis) => x.shape[axis - shape.length + x.rank] ?? 1);
  return tile(
    reshape(x, aligned),
    shape.map((extent, axis) => [extent / aligned[axis]]),
  );
}

/** Applies an elementwise op to operands that broadcast. With too many axes they are written out and flattened. */
export function elementwise(op: (...operands: tf.Tensor[]) => tf.Tensor, ...operands: tf.Tensor[]): tf.Tensor {
  if (operands.every((x) => x.rank <= MOST_AXES)) return op(...operands);
  const shape = operands.map((x) => x.shape).reduce((a, b) => tf.broadcast_util.assertAndGetBroadcastShape(a, b));
  return reshape(op(...operands.map((x) => reshape(expand(x, shape), [sizeOf(shape)]))), shape);
}
