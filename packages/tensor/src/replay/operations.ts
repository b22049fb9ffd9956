import { sizeOf, type Node, type NodeOf, type ScalarFunction, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { elementwise, expand, reshape } from './layout.js';
import { contract, convolve } from './products.js';
import { place, view } from './views.js';

/** On `webgpu` a cast alone leaves integers in the buffer, and some kernels then fail to compile, with no error. */
const truth = (x: tf.Tensor): tf.Tensor => tf.mul(tf.cast(x, 'float32'), 1);

const MAPS: Record<Exclude<ScalarFunction, 'noise'>, (...operands: tf.Tensor[]) => tf.Tensor> = {
  abs: tf.abs,
  atan: tf.atan,
  cos: tf.cos,
  elu: tf.elu,
  erf: tf.erf,
  exp: tf.exp,
  expm1: tf.expm1,
  floor: tf.floor,
  log: tf.log,
  log1p: tf.log1p,
  neg: tf.neg,
  sigmoid: tf.sigmoid,
  sin: tf.sin,
  softplus: tf.softplus,
  sqrt: tf.sqrt,
  stop: (x) => x,
  tanh: tf.tanh,
  add: tf.add,
  sub: tf.sub,
  mul: tf.mul,
  div: tf.div,
  // Not `tf.maximum`: the step control relies on which operand a NaN passes from.
  max: (a, b) => tf.where(tf.greater(a, b), a, b),
  min: (a, b) => tf.where(tf.less(a, b), a, b),
  pow: tf.pow,
  less: (a, b) => truth(tf.less(a, b)),
  lessEqual: (a, b) => truth(tf.lessEqual(a, b)),
  equal: (a, b) => truth(tf.equal(a, b)),
  select: (condition, yes, no) => tf.where(tf.equal(condition, 0), no, yes),
};

/**
 * Where `positions` point in an array of shape `table`, taken as a list of runs. A run covers the last axes on which
 * the positions do not vary, so that a gather of whole rows moves whole rows.
 */
function locate(table: Shape, axis: number, shape: Shape, positions: tf.Tensor): { runs: tf.Tensor; width: number } {
  const cut =
    1 +
    Math.max(
      axis,
      positions.shape.findLastIndex((extent) => extent > 1),
    );
  const [outer, inner] = [sizeOf(shape.slice(0, axis)), sizeOf(shape.slice(axis + 1, cut))];
  const clamped = elementwise((own) => tf.minimum(MAPS.max(own, tf.scalar(0)), table[axis] - 1), positions);
  const along = expand(reshape(tf.cast(clamped, 'int32'), positions.shape.slice(0, cut)), shape.slice(0, cut));
  const whole = (count: number, step: number): tf.Tensor => tf.range(0, count * step, step, 'int32');
  const origins = tf.add(reshape(whole(outer, table[axis] * inner), [outer, 1, 1]), whole(inner, 1));
  const runs = tf.add(origins, tf.mul(reshape(along, [outer, shape[axis], inner]), tf.scalar(inner, 'int32')));
  return { runs: reshape(runs, [runs.size]), width: sizeOf(shape.slice(cut)) };
}

function gather({ axis, shape }: NodeOf<'gather'>, x: tf.Tensor, positions: tf.Tensor): tf.Tensor {
  const { runs, width } = locate(x.shape, axis, shape, positions);
  return reshape(tf.gather(reshape(x, [x.size / width, width]), runs), shape);
}

function scatter({ axis, shape }: NodeOf<'scatter'>, x: tf.Tensor, positions: tf.Tensor): tf.Tensor {
  const { runs, width } = locate(shape, axis, x.shape, positions);
  const values = reshape(x, [runs.size, width]);
  return reshape(tf.scatterND(reshape(runs, [runs.size, 1]), values, [sizeOf(shape) / width, width]), shape);
}

/** The tensor of a node that needs no reading back, from those of its inputs. It may be one of them. */
export function applyOperation(node: Node, inputs: readonly tf.Tensor[]): tf.Tensor {
  const full = (slot: number): tf.Tensor => expand(inputs[slot], node.inputs[slot].shape);
  switch (node.op) {
    case 'constant':
      return tf.tensor(Float32Array.from(node.values), [...node.shape]);
    case 'iota':
      return tf.range(0, node.shape[0]);
    case 'map':
      return elementwise(MAPS[node.fn as keyof typeof MAPS], ...inputs);
    case 'view':
      return view(node, inputs[0]);
    case 'reshape':
      return reshape(full(0), node.shape);
    case 'place':
      return place(node, inputs);
    case 'reduce':
      if (node.fn === 'sum') return tf.sum(full(0), [...node.axes]);
      // The graph's largest element passes over NaNs.
      return tf.max(elementwise(MAPS.max, inputs[0], tf.scalar(-Infinity)), [...node.axes]);
    case 'contract':
      return contract(node, full(0), full(1));
    case 'conv':
      return convolve(node, full(0), full(1));
    case 'gather':
      return gather(node, full(0), inputs[1]);
    case 'scatter':
      return scatter(node, full(0), inputs[1]);
    default:
      throw new Error(`No value was given for a ${node.op} that the graph reads.`);
  }
}
