import { sizeOf, type Shape } from '@pnode/engine';
import type { HostArray } from '@pnode/tensor';

/** Rows of a batch that are on the device together. Only the first `count` are wanted; the rest repeat one of them. */
export interface Chunk {
  readonly rows: Int32Array;
  readonly count: number;
  /** Whether it is the whole batch, in order. */
  readonly isWhole: boolean;
}

/** Shares `rows` of a batch out among chunks of `size`. */
export function* chunksOf(rows: Int32Array, size: number, batch: number): Generator<Chunk> {
  for (let first = 0; first < rows.length; first += size) {
    const wanted = rows.subarray(first, first + size);
    const padded = new Int32Array(size).fill(wanted[0]);
    padded.set(wanted);
    yield { rows: padded, count: wanted.length, isWhole: wanted.length === batch };
  }
}

export const zerosOf = (shape: Shape): HostArray & { readonly values: Float32Array } => ({
  shape,
  values: new Float32Array(sizeOf(shape)),
});

/** Calls `visit` with the offsets, in a whole array and in its part, of each run of `width` values of a row. */
function eachRun(
  shape: Shape,
  axis: number,
  { rows }: Chunk,
  count: number,
  visit: (whole: number, part: number, width: number) => void,
): void {
  const [outer, width] = [sizeOf(shape.slice(0, axis)), sizeOf(shape.slice(axis + 1))];
  for (let i = 0; i < outer; i++) {
    for (let j = 0; j < count; j++) visit((i * shape[axis] + rows[j]) * width, (i * rows.length + j) * width, width);
  }
}

/** The rows of a chunk along `axis` of `array`, with zeros after the first `count`; all of it if `axis` is −1. */
export function takeRows(array: HostArray, axis: number, chunk: Chunk, count = chunk.rows.length): HostArray {
  if (axis < 0 || chunk.isWhole) return array;
  const part = zerosOf(array.shape.with(axis, chunk.rows.length));
  const [from, to] = [array.values, part.values];
  eachRun(array.shape, axis, chunk, count, (whole, own, width) => {
    for (let k = 0; k < width; k++) to[own + k] = from[whole + k];
  });
  return part;
}

/** The reverse of `takeRows`: adds the wanted rows of `part` to `total`. */
export function addRows(total: HostArray, axis: number, chunk: Chunk, part: HostArray): void {
  const [from, to] = [part.values, total.values];
  const add = (whole: number, own: number, width: number): void => {
    for (let k = 0; k < width; k++) to[whole + k] += from[own + k];
  };
  if (axis < 0 || chunk.isWhole) add(0, 0, to.length);
  else eachRun(total.shape, axis, chunk, chunk.count, add);
}
