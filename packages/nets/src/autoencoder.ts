import { checkOptions, showShape, sizeOf, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { downLayer, upLayer, type Level } from './convolution.js';
import { alternate, checkSizes, dense, type LayerOptions } from './dense.js';
import type { Network } from './network.js';

/** The encoder's convolutions, first to last. The decoder mirrors them. Kernels and strides are the same along every axis. */
export interface ConvLayers {
  readonly kernels: Shape;
  readonly strides: Shape;
  readonly filters: Shape;
}

export interface AutoencoderSizes {
  /** Of one snapshot: [(nz,) (ny,) nx, channels], or [states] with no convolutions. */
  readonly shape: Shape;
  readonly latent: number;
}

export interface AutoencoderOptions extends LayerOptions {
  /** Default: `layersFor(shape)`. */
  readonly layers?: ConvLayers;
  /** The widths of dense layers between the latent state and the convolutions, from the latent side. Default none. */
  readonly hidden?: Shape;
}

/** The autoencoders of Lee and Parish, for snapshots of [256, 1], [32, 64, 4] and [128, 3]. */
export const paperLayers = {
  burgers: { kernels: [16, 8, 4, 4], strides: [2, 4, 4, 4], filters: [8, 16, 32, 64] },
  flame: { kernels: [16, 8, 4, 4], strides: [2, 2, 2, 2], filters: [8, 16, 32, 64] },
  nozzle: { kernels: [16, 8, 4, 4, 4], strides: [2, 2, 2, 2, 2], filters: [16, 32, 64, 64, 128] },
} as const satisfies Record<string, ConvLayers>;

/** Layers in the pattern of the paper's, as many as bring the longest axis of the grid down to at most four cells. */
export function layersFor(shape: Shape): ConvLayers {
  const strides: number[] = [];
  for (let cells = Math.max(...shape.slice(0, -1)); cells > 4; cells = Math.ceil(cells / strides[strides.length - 1])) {
    strides.push(shape.length === 2 && strides.length > 0 ? 4 : 2);
  }
  return {
    strides,
    kernels: strides.map((_, i) => Math.max(4, 16 >> i)),
    filters: strides.map((_, i) => Math.min(64, 8 << i)),
  };
}

function levelsOf(caller: string, { shape, latent }: AutoencoderSizes, options: AutoencoderOptions): Level[] {
  checkOptions(caller, options, ['layers', 'hidden', 'activation', 'gain']);
  const { kernels, strides, filters } = options.layers ?? layersFor(shape);
  checkSizes(caller, [...shape, latent, ...kernels, ...strides, ...filters]);
  if (kernels.length !== strides.length || kernels.length !== filters.length) {
    throw new RangeError(`${caller}: kernels, strides and filters must have one entry each for every layer.`);
  }
  if (shape.length > 4 || (shape.length < 2 && kernels.length > 0)) {
    throw new RangeError(`${caller}: snapshots are ${showShape(shape)}; expected [(nz,) (ny,) nx, channels].`);
  }
  // A line is a grid of one row.
  let fine: Shape = shape.length === 2 ? [1, shape[0]] : shape.slice(0, -1);
  return kernels.map((size, i) => {
    // An axis that is down to one cell has nothing to convolve.
    const along = (own: number): Shape => fine.map((cells) => (cells > 1 ? own : 1));
    const stride = along(strides[i]);
    const coarse = fine.map((cells, axis) => Math.ceil(cells / stride[axis]));
    const fineChannels = filters[i - 1] ?? shape[shape.length - 1];
    const level = { fine, coarse, kernel: along(size), stride, fineChannels, coarseChannels: filters[i] };
    fine = coarse;
    return level;
  });
}

/** The shapes of a snapshot as the first convolution takes it, and as the last leaves it. */
function ends(levels: readonly Level[], shape: Shape): [Shape, Shape] {
  const [first, last] = [levels[0], levels.at(-1)];
  return last
    ? [
        [...first.fine, first.fineChannels],
        [...last.coarse, last.coarseChannels],
      ]
    : [shape, shape];
}

const toShape = (x: tf.Tensor, shape: Shape): tf.Tensor => tf.reshape(x, [x.shape[0], ...shape]);

const taking = (shape: Shape, { weights, apply }: Network): Network => ({
  weights,
  apply: (own, x) => apply(own, toShape(x, shape)),
});

const giving = (shape: Shape, { weights, apply }: Network): Network => ({
  weights,
  apply: (own, x) => toShape(apply(own, x), shape),
});

const denseLayers = (sizes: Shape, gain?: number): Network[] =>
  sizes.slice(1).map((size, i) => dense(sizes[i], size, gain));

/** Strided convolutions and then dense layers, from [batch, ...shape] to [batch, latent]. The output is linear. */
export function convEncoder(sizes: AutoencoderSizes, options: AutoencoderOptions = {}): Network {
  const levels = levelsOf('convEncoder', sizes, options);
  const [outer, inner] = ends(levels, sizes.shape);
  const [first, ...rest] = denseLayers(
    [sizeOf(inner), ...(options.hidden ?? []).toReversed(), sizes.latent],
    options.gain,
  );
  const layers = [...levels.map((level) => downLayer(level, options.gain)), taking([sizeOf(inner)], first), ...rest];
  return taking(outer, alternate(layers, options.activation));
}

/** Dense layers and then transposed convolutions, from [batch, latent] to [batch, ...shape]. The output is linear. */
export function convDecoder(sizes: AutoencoderSizes, options: AutoencoderOptions = {}): Network {
  const levels = levelsOf('convDecoder', sizes, options);
  const [, inner] = ends(levels, sizes.shape);
  const front = denseLayers([sizes.latent, ...(options.hidden ?? []), sizeOf(inner)], options.gain);
  const ups = levels.toReversed().map((level) => upLayer(level, options.gain));
  const layers = [...front.with(-1, giving(inner, front[front.length - 1])), ...ups];
  return giving(sizes.shape, alternate(layers, options.activation));
}
