import { graph, range, showShape, sizeOf, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { axesOf, kernel, type Kernels } from './kernel.js';

const { broadcast, concat, reshape, spread } = graph;

/** `count` positions of one axis of `x`, from `start` on. */
export const sliceAlong = (x: Node, axis: number, start: number, count: number, step = 1): Node =>
  graph.slice(
    x,
    x.shape.map((_, i) => (i === axis ? start : 0)),
    x.shape.with(axis, count),
    x.shape.map((_, i) => (i === axis ? step : 1)),
  );

/** Surrounds `x` with `filler`: `[before, after]` for each axis. */
export function padWith(x: Node, margins: readonly (readonly [number, number])[], filler: number): Node {
  const padded = graph.pad(x, margins);
  if (filler === 0 || padded === x) return padded;
  return graph.select(graph.pad(broadcast(1, x.shape), margins), padded, filler);
}

/** The shape checks of tfjs read nothing else from a tensor. */
const shaped = ({ shape }: Node): tf.Tensor => ({ shape }) as tf.Tensor;

function newAxis(x: Node, axis: number): number {
  if (axis < -x.shape.length - 1) throw new Error(`There is no axis ${axis} to add to ${showShape(x.shape)}.`);
  return axis < 0 ? x.shape.length + 1 + axis : axis;
}

function slice([x]: Node[], { begin, size }: tf.SliceAttrs): Node {
  const [starts, shape] = tf.slice_util.parseSliceParams(shaped(x), begin, size);
  tf.slice_util.assertParamsValid(shaped(x), starts, shape);
  return graph.slice(x, starts, [...shape]);
}

function stridedSlice([x]: Node[], attrs: tf.StridedSliceAttrs): Node {
  const { begin, end } = attrs;
  const strides = attrs.strides ?? begin.map(() => 1);
  const masks = [attrs.beginMask, attrs.endMask, attrs.ellipsisMask, attrs.newAxisMask, attrs.shrinkAxisMask] as const;
  const info = tf.slice_util.sliceInfo([...x.shape], begin, end, strides, ...masks);
  const shape = info.begin.map((start, axis) => Math.ceil((info.end[axis] - start) / info.strides[axis]));
  return reshape(graph.slice(x, info.begin, shape, info.strides), info.finalShape);
}

function split([x]: Node[], attrs: tf.SplitVAttrs): Node[] {
  const [axis] = axesOf(x, attrs.axis);
  let end = 0;
  return tf.backend_util
    .prepareSplitSize(shaped(x), attrs.numOrSizeSplits, axis)
    .map((size) => sliceAlong(x, axis, (end += size) - size, size));
}

function unstack([x]: Node[], attrs: tf.UnpackAttrs): Node[] {
  const [axis] = axesOf(x, attrs.axis);
  return range(x.shape[axis]).map((position) => graph.pick(x, axis, position));
}

function mirrorPad([x]: Node[], { paddings, mode }: tf.MirrorPadAttrs): Node {
  const skip = mode === 'reflect' ? 1 : 0;
  return paddings.reduce((inner, [before, after], axis) => {
    const mirror = (start: number, count: number): Node[] =>
      count > 0 ? [sliceAlong(inner, axis, start, count, -1)] : [];
    return concat([...mirror(before - 1 + skip, before), inner, ...mirror(x.shape[axis] - 1 - skip, after)], axis);
  }, x);
}

/** Each repeat is a broadcast along a new axis, which is then merged with the one that it repeats. */
const tile = ([x]: Node[], { reps }: tf.TileAttrs): Node =>
  reps.reduce((tiled, count, axis) => {
    const shape = tiled.shape.with(axis, count * tiled.shape[axis]);
    if (count === 1 || tiled.shape[axis] === 1) return broadcast(tiled, shape);
    const axes = shape.map((_, i) => (i < axis ? i : i + 1));
    return reshape(spread(tiled, tiled.shape.toSpliced(axis, 0, count), axes), shape);
  }, x);

/** The graph clamps positions, so those that are known now are checked now. */
function checkPositions(indices: Node, extent: number): void {
  const known = indices.op === 'constant' ? indices.values : [graph.uniformValue(indices) ?? 0];
  const outside = known.find((position) => position < 0 || position >= extent);
  if (outside !== undefined) throw new Error(`The index ${outside} is not in [0, ${extent - 1}].`);
}

function gather([x, indices]: Node[], attrs: tf.GatherV2Attrs): Node {
  const [axis] = axesOf(x, attrs.axis);
  const batchDims = attrs.batchDims ?? 0;
  const { outputShape } = tf.backend_util.segment_util.collectGatherOpShapeInfo(
    shaped(x),
    shaped(indices),
    axis,
    batchDims,
  );
  checkPositions(indices, x.shape[axis]);
  const count = sizeOf(indices.shape.slice(batchDims));
  const lists = reshape(indices, [...indices.shape.slice(0, batchDims), count]);
  const positions = spread(lists, x.shape.with(axis, count), [...range(batchDims), axis]);
  return reshape(graph.gather(x, positions, axis), outputShape);
}

export const LAYOUT: Kernels = {
  Reshape: kernel<tf.ReshapeAttrs>(['x'], ([x], { shape }) =>
    reshape(x, [...tf.util.inferFromImplicitShape(shape, sizeOf(x.shape))]),
  ),
  ExpandDims: kernel<tf.ExpandDimsAttrs>(['input'], ([x], { dim }) =>
    reshape(x, x.shape.toSpliced(newAxis(x, dim), 0, 1)),
  ),
  Transpose: kernel<tf.TransposeAttrs>(['x'], ([x], { perm }) => graph.transpose(x, perm)),
  Reverse: kernel<tf.ReverseAttrs>(['x'], ([x], { dims }) =>
    axesOf(x, dims).reduce((own, axis) => sliceAlong(own, axis, x.shape[axis] - 1, x.shape[axis], -1), x),
  ),
  Slice: kernel(['x'], slice),
  StridedSlice: kernel(['x'], stridedSlice),
  SplitV: kernel(['x'], split),
  Unpack: kernel(['value'], unstack),
  Concat: kernel<tf.ConcatAttrs>('list', (pieces, { axis }) => concat(pieces, axesOf(pieces[0], axis)[0])),
  Pack: kernel<tf.PackAttrs>('list', (pieces, { axis }) => graph.stack(pieces, newAxis(pieces[0], axis))),
  PadV2: kernel<tf.PadV2Attrs>(['x'], ([x], { paddings, constantValue }) => padWith(x, paddings, constantValue)),
  MirrorPad: kernel(['x'], mirrorPad),
  Tile: kernel(['x'], tile),
  GatherV2: kernel(['x', 'indices'], gather),
};
