import { encode } from 'fast-png';
import { channels } from './colors.js';

/** A rectangle in pixels, from its top left corner. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Rows from the top down. A pixel of 0 is transparent, and a pixel of k has `colors[k - 1]`. */
export interface Raster {
  readonly pixels: Uint8Array;
  readonly columns: number;
  readonly colors: readonly string[];
}

/** An image element that stretches a raster over `box`, with the PNG embedded. */
export function image({ pixels, columns, colors }: Raster, box: Box): string {
  const rows = pixels.length / columns;
  const palette = [[0, 0, 0, 0], ...colors.map(channels)];
  const png = encode({ width: columns, height: rows, data: pixels, channels: 1, depth: 8, palette });
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  // Enlarged cells keep their edges: smoothing would show detail that the data lack.
  const cells = columns <= box.width && rows <= box.height ? ' style="image-rendering:pixelated"' : '';
  return (
    `<image x="${box.left}" y="${box.top}" width="${box.width}" height="${box.height}" preserveAspectRatio="none"` +
    `${cells} href="data:image/png;base64,${base64}"/>`
  );
}

const OVERSAMPLING = 2;

/** Discs at pixel positions, as one image over `box`, whose size is bounded however many they are. */
export function stipple(x: Float64Array, y: Float64Array, radius: number, color: string, box: Box): string {
  const [columns, rows] = [box.width, box.height].map((length) => Math.ceil(length * OVERSAMPLING));
  const pixels = new Uint8Array(columns * rows);
  const reach = Math.max(radius * OVERSAMPLING, Math.SQRT1_2);
  for (let k = 0; k < x.length; k++) {
    const across = (x[k] - box.left) * OVERSAMPLING - 0.5;
    const down = (y[k] - box.top) * OVERSAMPLING - 0.5;
    for (let j = Math.max(0, Math.ceil(down - reach)); j <= Math.min(rows - 1, down + reach); j++) {
      const half = Math.sqrt(reach ** 2 - (j - down) ** 2);
      const last = Math.min(columns - 1, across + half);
      for (let i = Math.max(0, Math.ceil(across - half)); i <= last; i++) pixels[j * columns + i] = 1;
    }
  }
  return image({ pixels, columns, colors: [color] }, box);
}
