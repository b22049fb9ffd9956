import type { Node } from '../graph/node.js';
import { sizeOf } from '../graph/shape.js';
import type { GpuPlan } from './plan.js';

/** Some elements of a variable in device memory. */
export interface Span {
  readonly bank: number;
  readonly byteOffset: number;
  readonly byteLength: number;
}

/** Where `count` elements of a variable lie, from element `offset` on; undefined if there is nothing to write. */
export function spanToWrite(plan: GpuPlan, variable: Node, count: number, offset = 0): Span | undefined {
  const [location, size] = [plan.leaves.get(variable), sizeOf(variable.shape)];
  if (!location) return undefined;
  if (!Number.isInteger(offset) || offset < 0 || offset + count > size) {
    throw new RangeError(`Cannot write ${count} values from element ${offset} of a variable that has ${size}.`);
  }
  return count > 0
    ? { bank: location.bank, byteOffset: 4 * (location.offset + offset), byteLength: 4 * count }
    : undefined;
}

/** Where the whole of a variable lies. */
export function spanToRead(plan: GpuPlan, variable: Node): Span {
  const span = spanToWrite(plan, variable, sizeOf(variable.shape));
  if (!span) throw new Error('Cannot read a variable that no program mentions.');
  return span;
}

export const asFloats = (values: ArrayLike<number>): Float32Array<ArrayBuffer> =>
  values instanceof Float32Array && values.buffer instanceof ArrayBuffer
    ? (values as Float32Array<ArrayBuffer>)
    : new Float32Array(values);
