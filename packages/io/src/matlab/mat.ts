import { Unzlib, unzlibSync } from 'fflate';
import { DataError, quote } from '../error.js';
import { LIMITS } from '../limits.js';
import { decodeItems, toRowMajor, type NumericArray } from '../numpy/npy.js';
import { BEST_RATIO } from '../numpy/zip.js';
import { sizeOf } from '../shape.js';

const HEADER_BYTES = 128;
const [MATRIX, COMPRESSED] = [14, 15];
/** The types of a data element, by NumPy's names. MATLAB stores whole numbers in the smallest type that holds them. */
const TYPES = [undefined, 'i1', 'u1', 'i2', 'u2', 'i4', 'u4', 'f4', undefined, 'f8', undefined, undefined, 'i8', 'u8'];
/** The classes of numeric arrays run from double to uint64. */
const [FIRST_NUMERIC, LAST_NUMERIC] = [6, 15];
const IS_COMPLEX = 0x800;
/** An imaginary part below this fraction of the largest value is the round-off of a Fourier transform. */
const ROUND_OFF = 1e-6;

interface Element {
  readonly type: number;
  readonly body: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The tagged elements that fill `bytes`. Throws a RangeError if one does not fit. */
function* elementsOf(bytes: Uint8Array, little: boolean): Generator<Element, undefined> {
  const view = viewOf(bytes);
  for (let at = 0; at < bytes.length;) {
    const tag = view.getUint32(at, little);
    // Up to four bytes share eight with their tag.
    const [type, size, start] =
      tag >>> 16 ? [tag & 0xffff, tag >>> 16, at + 4] : [tag, view.getUint32(at + 4, little), at + 8];
    if (start + size > bytes.length) throw new RangeError('an element runs past the end');
    yield { type, body: bytes.subarray(start, start + size) };
    at = type === COMPRESSED ? start + size : at + 8 * Math.ceil((start + size - at) / 8);
  }
}

function adler32(bytes: Uint8Array): number {
  let [a, b] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    a = (a + bytes[i]) % 65521;
    b = (b + a) % 65521;
  }
  return b * 65536 + a;
}

/** The element inside a compressed one. Its own tag gives its size, which is checked before memory is set aside. */
function inflate(packed: Uint8Array, little: boolean, spend: (bytes: number) => void): Element {
  let head: Uint8Array = new Uint8Array();
  new Unzlib((chunk) => (head = head.length > 0 ? head : chunk)).push(packed.subarray(0, 1024), packed.length <= 1024);
  const size = 8 + viewOf(head).getUint32(4, little);
  if (size > packed.length * BEST_RATIO) throw new RangeError('an element claims more than the file holds');
  spend(size);
  const bytes = unzlibSync(packed, { out: new Uint8Array(size) });
  // fflate does not check this.
  if (adler32(bytes) !== viewOf(packed).getUint32(packed.length - 4)) throw new RangeError('a checksum fails');
  return elementsOf(bytes, little).next().value!;
}

function decodeMatrix(body: Uint8Array, little: boolean, name: string): [string, NumericArray] | undefined {
  const parts = elementsOf(body, little);
  const numbers = ({ type, body: items }: Element) => decodeItems(items, TYPES[type]!, !little);
  const flags = body.length > 0 ? numbers(parts.next().value!)[0] : 0;
  if ((flags & 0xff) < FIRST_NUMERIC || (flags & 0xff) > LAST_NUMERIC) return undefined;
  const shape = Array.from(numbers(parts.next().value!));
  const key = new TextDecoder().decode(parts.next().value!.body);
  if (sizeOf(shape) > LIMITS.arrayValues) {
    throw new DataError(name, `${quote(key)} has ${sizeOf(shape)} values, over the limit of ${LIMITS.arrayValues}.`);
  }
  const real = numbers(parts.next().value!);
  if (real.length !== sizeOf(shape) || shape.some((length) => length < 0)) throw new RangeError('a shape does not fit');
  const largest = (values: ArrayLike<number>): number =>
    Float64Array.from(values).reduce((most, own) => Math.max(most, Math.abs(own)), 0);
  if (flags & IS_COMPLEX && largest(numbers(parts.next().value!)) > ROUND_OFF * largest(real)) {
    throw new DataError(name, `${quote(key)} is complex. Save its real and imaginary parts as separate columns.`);
  }
  // An array with no name is MATLAB's own record of objects.
  return key === '' ? undefined : [key, { data: toRowMajor(real, shape), shape }];
}

/**
 * Reads the numeric arrays of a MAT file of format 5, which MATLAB's `save` writes unless given `-v7.3`, compressed or
 * not. They come back row-major, in MATLAB's own shapes. Text, cells, structures and sparse arrays are passed over, and
 * an imaginary part that is mere round-off is dropped. `name` is the file's name in messages.
 */
export function decodeMat(bytes: Uint8Array, name = 'file'): Record<string, NumericArray> {
  const order = new TextDecoder().decode(bytes.subarray(HEADER_BYTES - 2, HEADER_BYTES));
  const little = order === 'IM';
  if ((!little && order !== 'MI') || viewOf(bytes).getUint16(HEADER_BYTES - 4, little) !== 0x100) {
    const found = little || order === 'MI' ? 'of version 7.3, which is HDF5' : 'not a MAT file of format 5';
    throw new DataError(name, `the file is ${found}. Save it in MATLAB with the option -v7.`);
  }
  let spent = 0;
  const spend = (size: number): void => {
    if ((spent += size) > LIMITS.archiveBytes)
      throw new DataError(name, `it unpacks to over the limit of ${LIMITS.archiveBytes} bytes.`);
  };
  const arrays: [string, NumericArray][] = [];
  try {
    for (const outer of elementsOf(bytes.subarray(HEADER_BYTES), little)) {
      const { type, body } = outer.type === COMPRESSED ? inflate(outer.body, little, spend) : outer;
      if (type !== MATRIX) throw new RangeError('an element is not an array');
      const entry = decodeMatrix(body, little, name);
      if (entry) arrays.push(entry);
    }
  } catch (cause) {
    if (cause instanceof DataError) throw cause;
    throw new DataError(name, 'the file is truncated or damaged. Copy or save it again.', { cause });
  }
  return Object.fromEntries(arrays);
}
