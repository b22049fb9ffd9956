import { graph, sameShape, showShape, type Node, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { kernel, type Kernels } from './kernel.js';
import { finish, FUSED_INPUTS, type Fusion } from './products.js';

const { reshape, transpose } = graph;

export type Shape4 = [number, number, number, number];
type Shape5 = [number, number, number, number, number];

/** A convolution's sizes, as tfjs works them out. Shapes have their channels last. */
export interface Geometry {
  readonly fine: Shape;
  readonly coarse: Shape;
  readonly taps: Shape;
  readonly strides: Shape;
  readonly dilations: Shape;
  readonly padding: Shape;
}

export const geometry2D = (info: tf.backend_util.Conv2DInfo): Geometry => ({
  fine: [info.batchSize, info.inHeight, info.inWidth, info.inChannels],
  coarse: [info.batchSize, info.outHeight, info.outWidth, info.outChannels],
  taps: [info.filterHeight, info.filterWidth],
  strides: [info.strideHeight, info.strideWidth],
  dilations: [info.dilationHeight, info.dilationWidth],
  padding: [info.padInfo.top, info.padInfo.left],
});

function plane(fine: Shape, filter: Node, attrs: tf.Conv2DBackpropInputAttrs | tf.Conv2DAttrs): Geometry {
  const { strides, pad, dimRoundingMode, dataFormat } = attrs;
  const dilations = 'dilations' in attrs ? attrs.dilations : 1;
  const format = tf.backend_util.convertConv2DDataFormat(dataFormat);
  const shapes = [fine as Shape4, filter.shape as Shape4] as const;
  return geometry2D(
    tf.backend_util.computeConv2DInfo(...shapes, strides, dilations, pad, dimRoundingMode, false, format),
  );
}

function volume(fine: Shape, filter: Node, attrs: tf.Conv3DBackpropInputV2Attrs | tf.Conv3DAttrs): Geometry {
  const dilations = 'dilations' in attrs ? attrs.dilations : 1;
  const shapes = [fine as Shape5, filter.shape as Shape5] as const;
  const info = tf.backend_util.computeConv3DInfo(...shapes, attrs.strides, dilations, attrs.pad);
  return {
    fine: [...info.inShape],
    coarse: info.outShape,
    taps: filter.shape.slice(0, 3),
    strides: [info.strideDepth, info.strideHeight, info.strideWidth],
    dilations: [info.dilationDepth, info.dilationHeight, info.dilationWidth],
    padding: [info.padInfo.front, info.padInfo.top, info.padInfo.left],
  };
}

/** The graph has neither dilation nor negative padding, which tfjs gives in 3D: zeros in the filter do both jobs. */
function spacedFilter(filter: Node, { dilations, padding }: Geometry): Node {
  const view = filter.shape.map((_, axis) => ({
    axis,
    start: Math.max(0, -(padding[axis] ?? 0)),
    step: dilations[axis] ?? 1,
  }));
  const shape = view.map(({ start, step }, axis) => start + step * (filter.shape[axis] - 1) + 1);
  return sameShape(shape, filter.shape) ? filter : graph.place([filter], [view], shape);
}

function convolve(form: 'coarse' | 'fine', x: Node, filter: Node, geometry: Geometry): Node {
  const { fine, coarse, taps, strides, padding } = geometry;
  if (form === 'fine' && !sameShape(x.shape, coarse)) {
    throw new Error(
      `An output of ${showShape(fine)} needs an input of ${showShape(coarse)}, not ${showShape(x.shape)}.`,
    );
  }
  // tfjs writes a 1D convolution as a 2D one of height 1.
  const isIdle = (axis: number): boolean =>
    fine[axis + 1] * coarse[axis + 1] * taps[axis] === 1 && padding[axis] === 0 && axis < taps.length - 1;
  const active = (shape: Shape, first: number): Shape => shape.filter((_, axis) => !isIdle(axis - first));
  const spaced = spacedFilter(filter, geometry);
  const y = graph.conv(
    form,
    reshape(x, active(x.shape, 1)),
    reshape(spaced, active(spaced.shape, 0)),
    { strides: active(strides, 0), padding: active(padding, 0).map((before) => Math.max(0, before)) },
    active(geometry[form], 1),
  );
  return reshape(y, geometry[form]);
}

/** Runs `body` with the channels last, whichever format the attributes name. */
function inFormat(x: Node, dataFormat: string, body: (x: Node) => Node): Node {
  return dataFormat === 'NCHW' ? transpose(body(transpose(x, [0, 2, 3, 1])), [0, 3, 1, 2]) : body(x);
}

function conv2D([x, filter, ...extras]: Node[], attrs: tf.Conv2DAttrs & Fusion): Node {
  const y = inFormat(x, attrs.dataFormat, (fine) => convolve('coarse', fine, filter, plane(x.shape, filter, attrs)));
  const perChannel = (extra: Node | undefined): Node | undefined =>
    attrs.dataFormat === 'NCHW' && extra?.shape.length === 1 ? reshape(extra, [...extra.shape, 1, 1]) : extra;
  return finish(y, extras.map(perChannel), attrs);
}

const conv2DTranspose = ([dy, filter]: Node[], attrs: tf.Conv2DBackpropInputAttrs): Node =>
  inFormat(dy, attrs.dataFormat, (coarse) => convolve('fine', coarse, filter, plane(attrs.inputShape, filter, attrs)));

const conv3D = ([x, filter]: Node[], attrs: tf.Conv3DAttrs): Node =>
  convolve('coarse', x, filter, volume(x.shape, filter, attrs));

const conv3DTranspose = ([dy, filter]: Node[], attrs: tf.Conv3DBackpropInputV2Attrs): Node =>
  convolve('fine', dy, filter, volume(attrs.inputShape, filter, attrs));

export const CONVOLUTIONS: Kernels = {
  Conv2D: kernel(['x', 'filter'], conv2D),
  FusedConv2D: kernel(['x', 'filter', ...FUSED_INPUTS], conv2D),
  Conv2DBackpropInput: kernel(['dy', 'filter'], conv2DTranspose),
  Conv3D: kernel(['x', 'filter'], conv3D),
  Conv3DBackpropInputV2: kernel(['dy', 'filter'], conv3DTranspose),
};
