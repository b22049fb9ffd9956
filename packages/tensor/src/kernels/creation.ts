import { graph, type Node } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';
import { kernel, type Kernels } from './kernel.js';

const { add, broadcast, equal, iota, mul, select, spread } = graph;

const progression = (start: number, step: number, count: number): Node => add(start, mul(step, iota(count)));

function oneHot([indices]: Node[], { depth, onValue, offValue }: tf.OneHotAttrs): Node {
  return select(equal(spread(indices, [...indices.shape, depth]), iota(depth)), onValue, offValue);
}

export const CREATION: Kernels = {
  Fill: kernel<tf.FillAttrs>([], (_, { shape, value }) => broadcast(Number(value), [...shape])),
  ZerosLike: kernel(['x'], ([x]) => broadcast(0, x.shape)),
  OnesLike: kernel(['x'], ([x]) => broadcast(1, x.shape)),
  Range: kernel<tf.RangeAttrs>([], (_, { start, stop, step }) => {
    // tfjs counts down when the stop is below the start and the step is left at 1.
    const stride = stop < start && step === 1 ? -1 : step;
    return progression(start, stride, Math.ceil((stop - start) / stride));
  }),
  LinSpace: kernel<tf.LinSpaceAttrs>(
    [],
    (_, { start, stop, num }) => progression(start, (stop - start) / Math.max(1, num - 1), num),
    'float32',
  ),
  OneHot: kernel(['indices'], oneHot),
};
