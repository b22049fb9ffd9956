import { DataError } from '../error.js';

/** Numbers as they are read: float16 and float32 as float32, and all others as float64. */
export type Values = Float32Array | Float64Array;

const STORAGE = new Map(
  Object.entries({
    f2: Uint16Array,
    f4: Float32Array,
    f8: Float64Array,
    i1: Int8Array,
    i2: Int16Array,
    i4: Int32Array,
    i8: BigInt64Array,
    u1: Uint8Array,
    u2: Uint16Array,
    u4: Uint32Array,
    u8: BigUint64Array,
  }),
);

/** Whether `type` is one of NumPy's codes for real numbers, such as `f8`, that can be read. */
export const isReal = (type: string): boolean => STORAGE.has(type);

export const widthOf = (type: string): number => Number(type.slice(1));

export const isSingle = (type: string): boolean => ['f2', 'f4', 'c8'].includes(type);

export const newValues = (single: boolean, length: number): Values =>
  single ? new Float32Array(length) : new Float64Array(length);

/** Values end to end, in the given precision. A lone part that has it is not copied. */
export function joinValues(parts: readonly Values[], single: boolean): Values {
  if (parts.length === 1 && parts[0] instanceof Float32Array === single) return parts[0];
  const joined = newValues(
    single,
    parts.reduce((sum, { length }) => sum + length, 0),
  );
  let at = 0;
  for (const part of parts) joined.set(part, (at += part.length) - part.length);
  return joined;
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** The numbers packed in `bytes`, whose buffer is given up to the result. */
export function decodeItems(bytes: Uint8Array, type: string, bigEndian: boolean): Values {
  const [Storage, width] = [STORAGE.get(type)!, widthOf(type)];
  if (bigEndian) swapBytes(bytes, width);
  const stored = new Storage(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length / width);
  if (stored instanceof Float32Array || stored instanceof Float64Array) return stored;
  const values = newValues(type === 'f2', stored.length);
  const convert: (item: number) => number = type === 'f2' ? fromHalf : Number;
  for (let i = 0; i < values.length; i++) values[i] = convert(stored[i] as number);
  return values;
}

function swapBytes(bytes: Uint8Array, width: number): void {
  for (let item = 0; item < bytes.length; item += width) {
    for (let low = item, high = item + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

/** IEEE binary16: a sign, five bits of exponent and ten of fraction. */
function fromHalf(bits: number): number {
  const [exponent, fraction, sign] = [(bits >> 10) & 31, bits & 1023, bits >> 15 ? -1 : 1];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return (sign * (exponent ? (1024 + fraction) * (1 << (exponent - 1)) : fraction)) / 2 ** 24;
}

/** The largest magnitude among every `step`th value from `first`, or `most` if that is larger. */
export function largestOf(values: Values, most: number, first = 0, step = 1): number {
  for (let i = first; i < values.length; i += step) if (Math.abs(values[i]) > most) most = Math.abs(values[i]);
  return most;
}

/** Throws unless the largest imaginary part is small enough to be the round-off of a Fourier transform. */
export function checkReal(real: number, imaginary: number, single: boolean, name: string): void {
  if (imaginary <= (single ? 1e-5 : 1e-6) * real) return;
  throw new DataError(
    name,
    `it holds complex numbers, with imaginary parts of up to ${imaginary.toPrecision(3)}. ` +
      'Save its real and imaginary parts as separate channels.',
  );
}

/** The place of the first NaN or infinity, or −1. */
export function firstNotFinite(values: Values): number {
  // A sum is finite unless a term is not or it overflows, and four of them keep pace with the memory.
  for (let from = 0; from < values.length; from += 4096) {
    const block = values.subarray(from, from + 4096);
    if (block.length % 4 === 0 && Number.isFinite(sumOf(block))) continue;
    const at = block.findIndex((own) => !Number.isFinite(own));
    if (at >= 0) return from + at;
  }
  return -1;
}

function sumOf(values: Values): number {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let i = 0; i < values.length; i += 4) {
    a += values[i];
    b += values[i + 1];
    c += values[i + 2];
    d += values[i + 3];
  }
  return a + b + c + d;
}
