import type { Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import type { KernelInputs } from '../internals.js';

/** The meaning of one tfjs kernel, as a graph. Its shape rule and its gradient follow from that. */
export interface Kernel {
  /** The names of its inputs, or 'list' if it takes any number. An optional input that is missing is undefined. */
  readonly inputs: readonly string[] | 'list';
  build(inputs: Node[], attrs: object): Node | Node[];
  /** The default is the `dtype` attribute, or else the widest type among the inputs. */
  readonly dtype?: tf.DataType;
}

export type Kernels = Readonly<Record<string, Kernel>>;

export const kernel = <Attrs extends object>(
  inputs: Kernel['inputs'],
  build: (inputs: Node[], attrs: Attrs) => Node | Node[],
  dtype?: tf.DataType,
): Kernel => ({ inputs, build, dtype });

/** The tensors of a call, in the order that `build` takes them. */
export const inputsOf = ({ inputs }: Kernel, given: KernelInputs): (tf.Tensor | undefined)[] =>
  inputs === 'list' ? Object.values(given) : inputs.map((name) => given[name] ?? undefined);

export const resultType = (own: Kernel, tensors: (tf.Tensor | undefined)[], attrs: object): tf.DataType =>
  own.dtype ??
  (attrs as { dtype?: tf.DataType }).dtype ??
  tensors.reduce<tf.DataType>((widest, tensor) => tf.upcastType(widest, tensor?.dtype ?? 'bool'), 'bool');

/** The axes of `x` that a tfjs argument names: one, several or, for null, all. Negative ones count from the end. */
export const axesOf = (x: Node, axis: number | number[]): number[] => tf.util.parseAxisParam(axis, [...x.shape]);
