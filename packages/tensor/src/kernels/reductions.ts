import { graph, otherAxes, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { axesOf, kernel, type Kernel, type Kernels } from './kernel.js';
import { padWith, sliceAlong } from './layout.js';

const { add, div, equal, exp, max, mul, neg, select, spread, sub, sum } = graph;

type Reduce = (x: Node, axes: readonly number[]) => Node;

const min: Reduce = (x, axes) => neg(max(neg(x), axes));

/** The reduction, repeated to the shape of `x`. */
const across = (reduce: Reduce, x: Node, axes: readonly number[]): Node =>
  spread(reduce(x, axes), x.shape, otherAxes(x.shape, axes));

const reduction = (reduce: Reduce, dtype?: tf.DataType): Kernel =>
  kernel<tf.SumAttrs & Partial<tf.MaxAttrs>>(
    ['x'],
    ([x], { axis, reductionIndices, keepDims }) => {
      const axes = axesOf(x, reductionIndices ?? axis);
      const shape = x.shape.map((extent, i) => (axes.includes(i) ? 1 : extent));
      return keepDims ? spread(reduce(x, axes), shape, otherAxes(x.shape, axes)) : reduce(x, axes);
    },
    dtype,
  );

/** By halving, rather than through logarithms, so that zeros and signs have their exact gradients. */
function productAlong(x: Node, axis: number): Node {
  const extent = x.shape[axis];
  if (extent === 1) return graph.pick(x, axis, 0);
  const half = Math.floor(extent / 2);
  const pairs = productAlong(mul(sliceAlong(x, axis, 0, half), sliceAlong(x, axis, half, half)), axis);
  return extent % 2 === 0 ? pairs : mul(pairs, graph.pick(x, axis, extent - 1));
}

/** The first position along an axis that holds the `best` value. */
const position = (best: Reduce): Kernel =>
  kernel<tf.ArgMaxAttrs>(
    ['x'],
    ([x], { axis }) => {
      const axes = axesOf(x, axis);
      const extent = x.shape[axes[0]];
      return min(select(equal(x, across(best, x, axes)), spread(graph.iota(extent), x.shape, axes), extent - 1), axes);
    },
    'int32',
  );

/** A running total in log₂ n rounds, each of which combines an element with one twice as far back as the last. */
const scan = (combine: (a: Node, b: Node) => Node, neutral: number): Kernel =>
  kernel<tf.CumsumAttrs>(['x'], ([x], attrs) => {
    const [axis] = axesOf(x, attrs.axis);
    const extent = x.shape[axis];
    const shift = (own: Node, by: number): Node => {
      const margins = x.shape.map((_, i): [number, number] =>
        i !== axis ? [0, 0] : attrs.reverse ? [0, by] : [by, 0],
      );
      return sliceAlong(padWith(own, margins, neutral), axis, attrs.reverse ? by : 0, extent);
    };
    let total = attrs.exclusive ? shift(x, 1) : x;
    for (let by = 1; by < extent; by *= 2) total = combine(total, shift(total, by));
    return total;
  });

function softmax([x]: Node[], { dim }: tf.SoftmaxAttrs): Node {
  const axes = axesOf(x, dim);
  const weights = exp(sub(x, spread(graph.stopGradient(max(x, axes)), x.shape, otherAxes(x.shape, axes))));
  return div(weights, across(sum, weights, axes));
}

export const REDUCTIONS: Kernels = {
  Sum: reduction(sum),
  Mean: reduction(graph.mean, 'float32'),
  Max: reduction(max),
  Min: reduction(min),
  Prod: reduction((x, axes) => axes.toSorted((a, b) => b - a).reduce(productAlong, x)),
  Any: reduction(max),
  All: reduction(min),
  ArgMax: position(max),
  ArgMin: position(min),
  Cumsum: scan(add, 0),
  Cumprod: scan(mul, 1),
  Softmax: kernel(['logits'], softmax, 'float32'),
};
