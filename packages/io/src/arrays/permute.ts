import { sizeOf } from '../shape.js';
import { newValues, type Values } from './items.js';

/** Row-major values with their axes in another order, as `numpy.transpose`. If nothing moves, it is `values` itself. */
export function permute(values: Values, shape: readonly number[], order: readonly number[]): Values {
  const moving = order.filter((axis) => shape[axis] !== 1);
  if (values.length === 0 || moving.every((axis, i) => i === 0 || axis > moving[i - 1])) return values;
  const result = newValues(values instanceof Float32Array, values.length);
  const strides = moving.map((axis) => sizeOf(shape.slice(axis + 1)));
  const copyAxis = (depth: number, start: number, written: number): number => {
    const stride = strides[depth];
    const end = start + shape[moving[depth]] * stride;
    if (depth < moving.length - 1)
      for (let at = start; at < end; at += stride) written = copyAxis(depth + 1, at, written);
    else for (let at = start; at < end; at += stride) result[written++] = values[at];
    return written;
  };
  copyAxis(0, 0, 0);
  return result;
}

/** `width` neighbouring channels, from `first`, of values that have `channels` for each cell. */
export interface Slice {
  readonly values: Values;
  readonly channels: number;
  readonly first?: number;
  readonly width?: number;
}

/** Sets channels side by side, cell by cell. The result is float32 only if they all are. */
export function interleave(slices: readonly Slice[]): Values {
  if (slices.length === 1 && slices[0].width === undefined) return slices[0].values;
  const total = slices.reduce((sum, { channels, width = channels }) => sum + width, 0);
  const cells = slices[0].values.length / slices[0].channels;
  const single = slices.every(({ values }) => values instanceof Float32Array);
  const result = newValues(single, cells * total);
  let place = 0;
  for (const { values, channels, first = 0, width = channels } of slices) {
    for (let own = first; own < first + width; own++, place++) {
      for (let cell = 0; cell < cells; cell++) result[cell * total + place] = values[cell * channels + own];
    }
  }
  return result;
}
