import { LEVELS, type Ramp } from './palette.js';
import type { Sampling } from './sampling.js';

/** Writes a field's colours into `pixels`. `levels` are its values on a scale from 0 to `LEVELS`; NaN is left blank. */
function colorize(sampling: Sampling, levels: Float32Array, { words }: Ramp, pixels: Uint32Array): void {
  const { taps, index, weight, alpha } = sampling;
  for (let pixel = 0, at = 0; pixel < alpha.length; pixel++) {
    let level = 0;
    for (const end = at + taps; at < end; at++) level += weight[at] * levels[index[at]];
    const word = words[level < 0 ? 0 : level >= LEVELS ? LEVELS - 1 : level | 0];
    pixels[pixel] = Number.isNaN(level) ? 0 : word | (alpha[pixel] << 24);
  }
}

export type ImagePainter = (sampling: Sampling, levels: Float32Array, ramp: Ramp) => CanvasImageSource;

/** Paints fields onto one canvas of its own, which it keeps for as long as their size stays the same. */
export function imagePainter(): ImagePainter {
  const canvas = document.createElement('canvas');
  let data: ImageData | undefined;
  return (sampling, levels, ramp) => {
    if (data?.width !== sampling.columns || data.height !== sampling.rows) {
      data = new ImageData(sampling.columns, sampling.rows);
      [canvas.width, canvas.height] = [data.width, data.height];
    }
    colorize(sampling, levels, ramp, new Uint32Array(data.data.buffer));
    canvas.getContext('2d')!.putImageData(data, 0, 0);
    return canvas;
  };
}
