import { DataError, quote } from '../error.js';
import { showShape, sizeOf } from '../shape.js';
import { checkSize, decodeHeader, itemBytes, withHeader } from './header.js';

/** An array of real numbers in row-major order. */
export interface NumericArray {
  readonly data: Float32Array | Float64Array;
  readonly shape: readonly number[];
}

const STORAGE = new Map(
  Object.entries({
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

const OTHER_KINDS: Readonly<Record<string, string>> = {
  b: 'booleans',
  c: 'complex numbers',
  f: 'floats of another width',
  m: 'durations',
  M: 'dates',
  O: 'pickled Python objects',
  S: 'text',
  U: 'text',
};

/**
 * Reads an `.npy` file of either byte order, in C or Fortran order. float32 stays float32; float64 and integers become
 * float64. The result is row-major and shares no memory with `bytes`. `name` is the file's name in messages.
 */
export function decodeNpy(bytes: Uint8Array, name = 'array'): NumericArray {
  const header = decodeHeader(bytes, name);
  const { type, shape } = header;
  const Storage = STORAGE.get(type);
  if (!Storage) {
    throw new DataError(
      name,
      `the array holds ${OTHER_KINDS[type[0]] ?? 'unknown items'} (dtype ${quote(type)}), ` +
        'but float32, float64 or integers are expected. Convert it with .astype(float) before saving.',
    );
  }
  const data = decodeItems(itemBytes(header, Storage.BYTES_PER_ELEMENT, name), type, header.bigEndian);
  return { data: header.fortranOrder ? toRowMajor(data, shape) : data, shape };
}

/** A copy of packed numbers, whose `type` is one of NumPy's for real numbers, such as `f8`. */
export function decodeItems(bytes: Uint8Array, type: string, bigEndian: boolean): NumericArray['data'] {
  const [Storage, copy] = [STORAGE.get(type)!, new Uint8Array(bytes)];
  if (bigEndian) swapBytes(copy, Storage.BYTES_PER_ELEMENT);
  const stored = new Storage(copy.buffer);
  return stored instanceof Float32Array || stored instanceof Float64Array ? stored : toFloat64(stored);
}

/** Writes an `.npy` file, byte for byte as `numpy.save` would. `name` is the file's name in messages. */
export function encodeNpy({ data, shape }: NumericArray, name = 'array'): Uint8Array {
  if (!(data instanceof Float32Array || data instanceof Float64Array)) {
    throw new DataError(name, 'the values must be a Float32Array or a Float64Array. Use Float64Array.from(values).');
  }
  if (!shape.every((length) => Number.isInteger(length) && length >= 0) || sizeOf(shape) !== data.length) {
    throw new DataError(name, `${data.length} values do not fill shape ${showShape(shape)}.`);
  }
  checkSize(shape, name);
  return withHeader(`f${data.BYTES_PER_ELEMENT}`, shape, data);
}

function swapBytes(bytes: Uint8Array, itemSize: number): void {
  for (let item = 0; item < bytes.length; item += itemSize) {
    for (let low = item, high = item + itemSize - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

function toFloat64(integers: ArrayLike<number | bigint>): Float64Array {
  const floats = new Float64Array(integers.length);
  for (let i = 0; i < floats.length; i++) floats[i] = Number(integers[i]);
  return floats;
}

export function toRowMajor(columnMajor: NumericArray['data'], shape: readonly number[]): NumericArray['data'] {
  const rowMajor = columnMajor.slice();
  const lengths = shape.filter((length) => length !== 1);
  if (lengths.length < 2 || rowMajor.length === 0) return rowMajor;
  const strides = lengths.map((_, axis) => sizeOf(lengths.slice(0, axis)));
  let written = 0;
  const copyAxis = (axis: number, start: number): void => {
    const stride = strides[axis];
    const end = start + lengths[axis] * stride;
    if (axis < lengths.length - 1) for (let at = start; at < end; at += stride) copyAxis(axis + 1, at);
    else for (let at = start; at < end; at += stride) rowMajor[written++] = columnMajor[at];
  };
  copyAxis(0, 0);
  return rowMajor;
}
