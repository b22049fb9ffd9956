import { CONV_FORMS, sizeOf, type NodeOf, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { runKernel } from '../internals.js';
import { reshape } from './layout.js';
import { arrange, fit } from './views.js';

/** One batched matrix product, with the axes of each operand sorted into stack, rows and columns. */
export function contract(node: NodeOf<'contract'>, a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  const [left, right, result] = node.labels;
  const extent = (label: number): number => a.shape[left.indexOf(label)] ?? b.shape[right.indexOf(label)];
  const stack = result.filter((label) => left.includes(label) && right.includes(label));
  const [rows, columns] = [right, left].map((other) => result.filter((label) => !other.includes(label)));
  const summed = left.filter((label) => !result.includes(label));
  const matrices = (x: tf.Tensor, labels: Shape, groups: Shape[]): tf.Tensor =>
    arrange(
      x,
      groups.flat().map((label) => labels.indexOf(label)),
      groups.map((group) => sizeOf(group.map(extent))),
    );
  const product = tf.matMul(matrices(a, left, [stack, rows, summed]), matrices(b, right, [stack, summed, columns]));
  const made = [...stack, ...rows, ...columns];
  const order = result.map((label) => made.indexOf(label));
  return arrange(reshape(product, made.map(extent)), order, node.shape);
}

/** For each form, its kernels in 2D and in 3D. */
const CONV_KERNELS = {
  fine: [tf.Conv2DBackpropInput, tf.Conv3DBackpropInputV2],
  coarse: [tf.Conv2D, tf.Conv3D],
  filter: [tf.Conv2DBackpropFilter, tf.Conv3DBackpropFilterV2],
} as const;

/** Padding is applied apart, so that each kernel is asked only for a 'valid' convolution that fits exactly. */
export function convolve(node: NodeOf<'conv'>, a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  const rank = node.strides.length;
  if (rank > 3) throw new Error(`The tfjs device convolves in at most 3 dimensions, not ${rank}. Use the wasm device.`);
  const role = CONV_FORMS.indexOf(node.form);
  const [fine, coarse, filter] = [a.shape as Shape, b.shape].toSpliced(role, 0, node.shape);
  const reach = fine.map((extent, i) =>
    i === 0 || i > rank ? extent : (coarse[i] - 1) * node.strides[i - 1] + filter[i - 1],
  );
  const starts = [0, ...node.padding, 0];

  const units = Array.from({ length: Math.max(0, 2 - rank) }, () => 1);
  const shapes = [reach.toSpliced(1, 0, ...units), coarse.toSpliced(1, 0, ...units), [...units, ...filter]];
  const operands = [node.form === 'fine' ? a : fit(a, starts, reach), b];
  const inputs = ['x', 'dy', 'filter']
    .map((name, i) => ({ name, shape: shapes[i] }))
    .toSpliced(role, 1)
    .map(({ name, shape }, i) => [name, reshape(operands[i], shape)] as const);
  const y = runKernel(CONV_KERNELS[node.form][rank === 3 ? 1 : 0], Object.fromEntries(inputs), {
    strides: [...units, ...node.strides],
    dilations: 1,
    pad: 'valid',
    dataFormat: rank === 3 ? 'NDHWC' : 'NHWC',
    inputShape: shapes[0],
    filterShape: shapes[2],
  });
  if (node.form !== 'fine') return reshape(y, node.shape);
  return fit(
    reshape(y, reach),
    starts.map((start) => -start),
    node.shape,
  );
}
