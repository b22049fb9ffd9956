import { convRoles } from './check.js';
import { div } from './elementwise.js';
import { makeNode } from './leaves.js';
import type { ConvForm, Node } from './node.js';
import { range, showShape, sizeOf, type Shape } from './shape.js';

function reduce(fn: 'sum' | 'max', x: Node, axes: readonly number[]): Node {
  const shape = x.shape.filter((_, axis) => !axes.includes(axis));
  return axes.length === 0 ? x : makeNode({ op: 'reduce', fn, axes: axes.toSorted((a, b) => a - b) }, [x], shape);
}

/** Sums over `axes`, which are dropped. The default is all of them. */
export const sum = (x: Node, axes: readonly number[] = range(x.shape.length)): Node => reduce('sum', x, axes);

/** The largest element over `axes`, which are dropped. The default is all of them. */
export const max = (x: Node, axes: readonly number[] = range(x.shape.length)): Node => reduce('max', x, axes);

/** Averages over `axes`, which are dropped. The default is all of them. */
export const mean = (x: Node, axes: readonly number[] = range(x.shape.length)): Node =>
  div(sum(x, axes), sizeOf(axes.map((axis) => x.shape[axis])));

/**
 * A sum of products in index notation. `labels` names the axes of `a`, of `b` and of the result, and labels that the
 * result lacks are summed: `[[0, 1], [1, 2], [0, 2]]` is a matrix product.
 */
export function contract(a: Node, b: Node, labels: readonly [Shape, Shape, Shape]): Node {
  const shape = labels[2].map((label) => a.shape[labels[0].indexOf(label)] ?? b.shape[labels[1].indexOf(label)]);
  return makeNode({ op: 'contract', labels }, [a, b], shape);
}

/** `a` [..., m, k] times `b` [k, n], or times `b` [..., k, n] with the same leading axes. */
export function matmul(a: Node, b: Node): Node {
  if (a.shape.at(-1) !== b.shape.at(-2)) {
    throw new Error(`Cannot multiply matrices of shapes ${showShape(a.shape)} and ${showShape(b.shape)}.`);
  }
  const rows = range(a.shape.length - 1);
  const [k, n] = [rows.length, rows.length + 1];
  return contract(a, b, [
    [...rows, k],
    [...range(b.shape.length - 2), k, n],
    [...rows, n],
  ]);
}

export interface ConvGeometry {
  readonly strides: Shape;
  /** Zeros before the first fine point, for each spatial axis. The zeros after the last follow from the shapes. */
  readonly padding: Shape;
}

/**
 * A convolution over any number of spatial axes, with channels last. `CONV_FORMS` gives the formula.
 *
 * - `conv('coarse', fine, filter, …)` is the ordinary convolution.
 * - `conv('fine', coarse, filter, …)` is the transposed one.
 * - `conv('filter', fine, coarse, …)` is the filter's gradient.
 */
export const conv = (form: ConvForm, a: Node, b: Node, { strides, padding }: ConvGeometry, shape: Shape): Node =>
  makeNode({ op: 'conv', form, strides, padding }, [a, b], shape);

/** The multiply-adds of a product or a convolution, its padding included; 0 for any other node. */
export function multiplyAdds(node: Node): number {
  if (node.op === 'contract') {
    const [labels, extents] = [node.labels.flat(), [...node.inputs, node].flatMap(({ shape }) => shape)];
    return sizeOf(extents.filter((_, i) => labels.indexOf(labels[i]) === i));
  }
  if (node.op !== 'conv') return 0;
  const { coarse, filter } = convRoles(node.form, node.inputs, node);
  return sizeOf(coarse.shape.slice(0, -1)) * sizeOf(filter.shape);
}
