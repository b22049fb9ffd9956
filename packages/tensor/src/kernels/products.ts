import { graph, range, sameShape, showShape, sizeOf, type Node, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { ACTIVATIONS } from './elementwise.js';
import { kernel, type Kernels } from './kernel.js';

const { broadcast, contract, reshape } = graph;

/** The attributes that fused kernels add to plain ones. */
export interface Fusion {
  readonly activation?: tf.fused.Activation;
  readonly leakyreluAlpha?: number;
}

/** The names of the inputs that they add. */
export const FUSED_INPUTS = ['bias', 'preluActivationWeights'] as const;

/** Adds the bias and applies the activation, if the kernel has them. */
export const finish = (y: Node, [bias, slopes]: readonly (Node | undefined)[], fusion: Fusion): Node =>
  ACTIVATIONS[fusion.activation ?? 'linear'](graph.add(y, bias ?? 0), slopes ?? fusion.leakyreluAlpha ?? 0.2);

/** A product of stacks of matrices. An axis that one stack would be broadcast along is left out of it instead. */
function matMul(a: Node, b: Node, { transposeA, transposeB }: tf.BatchMatMulAttrs): Node {
  const stack = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const [m, k, n] = [stack.length, stack.length + 1, stack.length + 2];
  if (a.shape.at(transposeA ? -2 : -1) !== b.shape.at(transposeB ? -1 : -2) || a.shape.length < 2) {
    throw new Error(`Cannot multiply matrices of shapes ${showShape(a.shape)} and ${showShape(b.shape)}.`);
  }
  const operand = (x: Node, matrix: Shape): { node: Node; labels: Shape } => {
    const lead = stack.length + 2 - x.shape.length;
    const axes = range(stack.length).filter((axis) => x.shape[axis - lead] === stack[axis] && axis >= lead);
    const node = reshape(x, [...axes.map((axis) => stack[axis]), ...x.shape.slice(-2)]);
    return { node, labels: [...axes, ...matrix] };
  };
  const [left, right] = [operand(a, transposeA ? [k, m] : [m, k]), operand(b, transposeB ? [n, k] : [k, n])];
  return contract(left.node, right.node, [left.labels, right.labels, [...range(stack.length), m, n]]);
}

/** `x` as it was before a reshape that left its last `count` axes alone. */
function unmerged(x: Node, count: number): Node {
  const source = x.op === 'reshape' ? x.inputs[0] : x;
  return source.shape.length > count && sameShape(source.shape.slice(-count), x.shape.slice(-count)) ? source : x;
}

/**
 * tfjs hands this kernel three-axis stacks, and dense layers merge the leading axes of their input before that.
 * The product is taken on the axes as they were, so that a batch stays an axis of its own.
 */
function fusedMatMul([a, b, ...extras]: Node[], attrs: tf.BatchMatMulAttrs & Fusion): Node {
  const product = matMul(a, b, attrs);
  const plain = (x: Node): Node => (x.shape[0] === 1 ? reshape(x, x.shape.slice(1)) : unmerged(x, 2));
  const [left, right] = [b.shape[0] === 1 && !attrs.transposeA ? unmerged(plain(a), 1) : plain(a), plain(b)];
  const stacks = [left, right].map(({ shape }) => shape.slice(0, -2));
  const aligned = stacks.some((stack) => stack.length === 0) || sameShape(stacks[0], stacks[1]);
  const y = aligned ? matMul(left, right, attrs) : product;
  const fitted = extras.map((extra: Node | undefined) => {
    if (!extra) return extra;
    if (sizeOf(extra.shape.slice(0, -1)) === 1) return reshape(extra, extra.shape.slice(-1));
    return reshape(broadcast(extra, product.shape), y.shape);
  });
  return reshape(finish(y, fitted, attrs), product.shape);
}

function einsum(operands: Node[], { equation }: tf.EinsumAttrs): Node {
  const { allDims, summedDims, idDims } = tf.backend_util.decodeEinsumEquation(equation, operands.length);
  const result = range(allDims.length - summedDims.length);
  const terms = operands.map((x, i) => {
    const labels = idDims[i];
    if (labels.length !== x.shape.length) {
      throw new Error(
        `Operand ${i} of "${equation}" needs ${labels.length} axes, but has shape ${showShape(x.shape)}.`,
      );
    }
    const shared = (label: number): boolean => label < result.length || (idDims[1 - i]?.includes(label) ?? false);
    const lone = range(labels.length).filter((axis) => !shared(labels[axis]));
    return { node: graph.sum(x, lone), labels: labels.filter(shared) };
  });
  const [a, b] = terms;
  if (b) return contract(a.node, b.node, [a.labels, b.labels, result]);
  return graph.transpose(
    a.node,
    result.map((label) => a.labels.indexOf(label)),
  );
}

export const PRODUCTS: Kernels = {
  BatchMatMul: kernel<tf.BatchMatMulAttrs>(['a', 'b'], ([a, b], attrs) => matMul(a, b, attrs)),
  _FusedMatMul: kernel(['a', 'b', ...FUSED_INPUTS], fusedMatMul),
  Einsum: kernel('list', einsum),
};
