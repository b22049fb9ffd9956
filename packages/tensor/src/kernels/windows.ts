import { graph, range, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { geometry2D, type Geometry, type Shape4 } from './convolutions.js';
import { extreme } from './elementwise.js';
import { kernel, type Kernel, type Kernels } from './kernel.js';
import { padWith } from './layout.js';
import { finish, FUSED_INPUTS, type Fusion } from './products.js';

const { add, broadcast, constant, div, mul, pick, reshape, spread, sub, take } = graph;

/** For each tap of a 2D window in row-major order, the points of `x` that it visits; `filler` outside `x`. */
function visits(x: Node, { coarse, taps, strides, dilations, padding }: Geometry, filler: number): Node[] {
  const margins = taps.map((count, i): [number, number] => {
    const reach = (coarse[i + 1] - 1) * strides[i] + (count - 1) * dilations[i] + 1;
    return [padding[i], Math.max(0, reach - padding[i] - x.shape[i + 1])];
  });
  const padded = padWith(x, [[0, 0], ...margins, [0, 0]], filler);
  const shape = [x.shape[0], coarse[1], coarse[2], x.shape[3]];
  return range(taps[0]).flatMap((i) =>
    range(taps[1]).map((j) =>
      graph.slice(padded, [0, i * dilations[0], j * dilations[1], 0], shape, [1, ...strides, 1]),
    ),
  );
}

const total = (terms: Node[]): Node => terms.reduce((sum, term) => add(sum, term));

const pool = (combine: (x: Node, geometry: Geometry) => Node): Kernel =>
  kernel<tf.MaxPoolAttrs>(['x'], ([x], { filterSize, strides, pad, dimRoundingMode }) => {
    const info = tf.backend_util.computePool2DInfo(x.shape as Shape4, filterSize, strides, 1, pad, dimRoundingMode);
    return combine(x, geometry2D(info));
  });

function depthwise([x, filter, ...extras]: Node[], attrs: tf.DepthwiseConv2dNativeAttrs & Fusion): Node {
  const { strides, dilations, pad, dimRoundingMode } = attrs;
  const shapes = [x.shape as Shape4, filter.shape as Shape4] as const;
  const geometry = geometry2D(
    tf.backend_util.computeConv2DInfo(...shapes, strides, dilations ?? 1, pad, dimRoundingMode, true),
  );
  const [, width, , multiplier] = filter.shape;
  const terms = visits(x, geometry, 0).map((points, tap) =>
    mul(spread(points, [...points.shape, multiplier]), pick(pick(filter, 0, Math.floor(tap / width)), 0, tap % width)),
  );
  return finish(reshape(total(terms), geometry.coarse), extras, attrs);
}

/** Resizes one axis after the other. `sample` is given, for each new point, where it lies in old points. */
const resize = (
  sample: (x: Node, axis: number, places: number[], attrs: tf.ResizeBilinearAttrs) => Node,
  dtype?: tf.DataType,
): Kernel =>
  kernel<tf.ResizeBilinearAttrs>(
    ['images'],
    ([images], attrs) =>
      attrs.size.reduce((x, count, i) => {
        const corner = attrs.alignCorners && count > 1 ? 1 : 0;
        const scale = (x.shape[i + 1] - corner) / (count - corner);
        const places = range(count).map((point) => scale * (point + (attrs.halfPixelCenters ? 0.5 : 0)));
        return sample(x, i + 1, places, attrs);
      }, images),
    dtype,
  );

const nearest = (x: Node, axis: number, places: number[], { alignCorners }: tf.ResizeBilinearAttrs): Node =>
  take(x, constant(places.map(alignCorners ? Math.round : Math.floor)), axis);

function linear(x: Node, axis: number, places: number[], { halfPixelCenters }: tf.ResizeBilinearAttrs): Node {
  const at = places.map((place) => Math.max(0, place - (halfPixelCenters ? 0.5 : 0)));
  const [below, above] = [Math.floor, Math.ceil].map((round) => take(x, constant(at.map(round)), axis));
  return add(below, mul(sub(above, below), spread(constant(at.map((place) => place % 1)), below.shape, [axis])));
}

export const WINDOWS: Kernels = {
  MaxPool: pool((x, geometry) => visits(x, geometry, -Infinity).reduce((a, b) => extreme('max', a, b))),
  // Points outside the image do not count towards the average.
  AvgPool: pool((x, geometry) =>
    div(total(visits(x, geometry, 0)), total(visits(broadcast(1, [1, x.shape[1], x.shape[2], 1]), geometry, 0))),
  ),
  DepthwiseConv2dNative: kernel(['x', 'filter'], depthwise),
  FusedDepthwiseConv2D: kernel(['x', 'filter', ...FUSED_INPUTS], depthwise),
  ResizeNearestNeighbor: resize(nearest),
  ResizeBilinear: resize(linear, 'float32'),
};
