// A node's tensor has the node's rank, but may have extent 1 along an axis on which its values do not vary. So a
// broadcast costs nothing until an op needs it written out, which the elementwise ones never do.
import { range, sameShape, type NodeOf, type Shape, type View } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { expand, flip, pad, reshape, slice } from './layout.js';

/** `x` with the axes `order` in that order, under `shape`. All its other axes have extent 1. */
export function arrange(x: tf.Tensor, order: readonly number[], shape: Shape): tf.Tensor {
  const long = order.filter((axis) => x.shape[axis] > 1);
  const sorted = long.toSorted((a, b) => a - b);
  if (sameShape(long, sorted)) return reshape(x, shape);
  const moves = long.map((axis) => sorted.indexOf(axis));
  return reshape(tf.transpose(tf.squeeze(x), moves), shape);
}

/** The lowest index that a view visits on each axis of its source, where it visits `counts` of them. */
const lowest = (view: View, counts: Shape): number[] =>
  view.map(({ start, step }, i) => Math.min(start, start + step * (counts[i] - 1)));

const reverseWhereBackwards = (x: tf.Tensor, view: View): tf.Tensor =>
  flip(
    x,
    view.map(({ step }, i) => [Number(step < 0 && x.shape[i] > 1)]),
  );

export function view({ view: axes, shape }: NodeOf<'view'>, x: tf.Tensor): tf.Tensor {
  const counts = axes.map(({ step, axis }, i) => (step === 0 || x.shape[i] === 1 ? 1 : shape[axis]));
  const starts = lowest(axes, counts).map((start, i) => (x.shape[i] === 1 ? 0 : start));
  const steps = axes.map(({ step }, i) => (counts[i] === 1 ? 1 : Math.abs(step)));
  const part = slice(
    x,
    starts.map((start, i) => [start, start + steps[i] * (counts[i] - 1) + 1, steps[i]]),
  );
  const sources = shape.map((_, axis) => axes.findIndex((own, i) => own.axis === axis && counts[i] > 1));
  return arrange(
    reverseWhereBackwards(part, axes),
    sources.filter((source) => source >= 0),
    sources.map((source) => counts[source] ?? 1),
  );
}

/** Pads `x` with zeros, or crops it, so that it begins at `starts`, which may be negative, and has `shape`. */
export function fit(x: tf.Tensor, starts: Shape, shape: Shape): tf.Tensor {
  const margins = starts.map((start, i): [number, number] => [
    Math.max(0, start),
    Math.max(0, shape[i] - start - x.shape[i]),
  ]);
  const skipped = starts.map((start) => Math.max(0, -start));
  return slice(
    pad(x, margins),
    skipped.map((start, i) => [start, start + shape[i], 1]),
  );
}

/** Follows each element of `x` along `axis` with `step − 1` zeros. */
function space(x: tf.Tensor, axis: number, step: number): tf.Tensor {
  if (step <= 1 || x.shape[axis] === 1) return x;
  const split = x.shape.toSpliced(axis + 1, 0, 1);
  const spaced = fit(
    reshape(x, split),
    split.map(() => 0),
    split.with(axis + 1, step),
  );
  return reshape(spaced, x.shape.with(axis, x.shape[axis] * step));
}

export function place({ views, inputs, shape }: NodeOf<'place'>, pieces: readonly tf.Tensor[]): tf.Tensor {
  const blocks = views.map((axes, i) => {
    const counts = axes.map(({ step, axis }) => (step === 0 ? 1 : inputs[i].shape[axis]));
    const order = axes.filter(({ step }) => step !== 0).map(({ axis }) => axis);
    const turned = reverseWhereBackwards(arrange(expand(pieces[i], inputs[i].shape), order, counts), axes);
    return {
      starts: lowest(axes, counts),
      values: axes.reduce((own, { step }, axis) => space(own, axis, Math.abs(step)), turned),
    };
  });
  // Padding every piece to the full size would make a long concatenation quadratic.
  const joins = (axis: number): boolean => {
    let end = 0;
    const adjoin = blocks.every(({ starts, values }) => {
      const expected = shape.map(() => 0).with(axis, end);
      end += values.shape[axis];
      return sameShape(starts, expected) && sameShape(values.shape.with(axis, shape[axis]), shape);
    });
    return adjoin && end === shape[axis];
  };
  const axis = range(shape.length).find(joins);
  if (axis !== undefined)
    return tf.concat(
      blocks.map(({ values }) => values),
      axis,
    );
  return blocks.reduce((total, { starts, values }) => tf.add(total, fit(values, starts, shape)), tf.zeros([...shape]));
}
