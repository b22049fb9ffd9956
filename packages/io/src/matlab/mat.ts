import { checkReal, decodeItems, isSingle, largestOf, widthOf } from '../arrays/items.js';
import { BATCH } from '../arrays/snapshots.js';
import {
  packedStream,
  readAll,
  type Archive,
  type NumericArray,
  type Stream,
  type Variable,
} from '../arrays/variable.js';
import { BEST_RATIO, zlibReader } from '../bytes/inflate.js';
import { after, headOf, skip, sourceOf, stretchOf, textOf, viewOf } from '../bytes/source.js';
import type { Bytes, Reader, Source } from '../bytes/source.js';
import { arrayName, DataError, parsing } from '../error.js';
import { checkCount } from '../limits.js';
import { sizeOf } from '../shape.js';

const HEADER_BYTES = 128;
const [MATRIX, COMPRESSED] = [14, 15];
/** The types of a data element, by NumPy's names. MATLAB stores whole numbers in the smallest type that holds them. */
const TYPES = [undefined, 'i1', 'u1', 'i2', 'u2', 'i4', 'u4', 'f4', undefined, 'f8', undefined, undefined, 'i8', 'u8'];
/** The classes of numeric arrays run from double to uint64. */
const [FIRST_NUMERIC, LAST_NUMERIC] = [6, 15];
const IS_COMPLEX = 0x800;
/** More than an array's flags, shape or name take. */
const LONGEST_FIELD = 4096;

interface Tag {
  readonly type: number;
  readonly size: number;
  /** The bytes of the tag itself, and those after the element's body. */
  readonly length: number;
  readonly padding: number;
}

function readTag(next: Reader, little: boolean): Tag {
  const word = () => viewOf(next(4)).getUint32(0, little);
  const first = word();
  // Up to four bytes share eight with their tag.
  const [type, size, length] = first >>> 16 ? [first & 0xffff, first >>> 16, 4] : [first, word(), 8];
  return { type, size, length, padding: type === COMPRESSED ? 0 : -(length + size) & 7 };
}

function itemType({ type, size }: Tag, count = size / widthOf(TYPES[type] ?? '')): string {
  const own = TYPES[type];
  if (own && size === count * widthOf(own)) return own;
  throw new RangeError('an element does not hold the numbers expected');
}

/** The real part, which `rest` starts with. Its end also reads the imaginary part, and so reaches any checksum. */
function realPart(rest: Bytes, tag: Tag, total: number, complex: boolean, little: boolean, name: string): Stream {
  const type = itemType(tag, total);
  if (rest.read && !complex) return packedStream(rest, type, !little, name);
  const open = () => {
    const next = parsing(name, rest.open);
    const values = (own: string, count: number) => decodeItems(next(count * widthOf(own)), own, !little);
    let [left, real] = [total, 0];
    const finish = () => {
      if (!complex) return skip(next, rest.size - tag.size);
      skip(next, tag.padding);
      const second = readTag(next, little);
      let imaginary = 0;
      for (let done = 0; done < total; done += BATCH) {
        imaginary = largestOf(values(itemType(second, total), Math.min(BATCH, total - done)), imaginary);
      }
      skip(next, second.padding);
      checkReal(real, imaginary, isSingle(type), name);
    };
    return (count: number) =>
      parsing(name, () => {
        const own = values(type, count);
        if (complex) real = largestOf(own, real);
        if ((left -= count) === 0) finish();
        return own;
      });
  };
  return { single: isSingle(type), open };
}

function matrixOf(body: Bytes, little: boolean, name: string): Variable | undefined {
  if (body.size === 0) return undefined;
  const next = body.open();
  let start = 0;
  const field = (): [Uint8Array, Tag] => {
    const tag = readTag(next, little);
    if (tag.size > LONGEST_FIELD) throw new RangeError('a field is too long');
    start += tag.length + tag.size + tag.padding;
    return [next(tag.size + tag.padding).subarray(0, tag.size), tag];
  };
  const numbers = ([bytes, tag]: [Uint8Array, Tag]) => Array.from(decodeItems(bytes, itemType(tag), !little));
  const [flags] = numbers(field());
  if (!((flags & 0xff) >= FIRST_NUMERIC && (flags & 0xff) <= LAST_NUMERIC)) return undefined;
  const [shape, key, tag] = [numbers(field()), textOf(field()[0]), readTag(next, little)];
  const rest = after(body, start + tag.length);
  if (tag.size > rest.size || shape.some((length) => !Number.isInteger(length) || length < 0)) {
    throw new RangeError('a shape does not fit');
  }
  const stream = realPart(rest, tag, sizeOf(shape), (flags & IS_COMPLEX) > 0, little, arrayName(name, key));
  // An array with no name is MATLAB's own record of objects.
  return key === '' ? undefined : { key, shape, columnMajor: true, ...stream };
}

/** The body of the array inside a compressed element. Its own tag gives its size. */
function unpack(packed: Required<Bytes>, little: boolean): Bytes {
  const { type, size } = readTag(zlibReader(packed, Infinity), little);
  if (type !== MATRIX || size > packed.size * BEST_RATIO) throw new RangeError('an element is not an array');
  return after({ size: 8 + size, open: () => zlibReader(packed, 8 + size) }, 8);
}

/** The numeric arrays of a MAT file of format 5. */
export function openMat(source: Source): Archive {
  const [{ name, size }, header] = [source, headOf(source, HEADER_BYTES)];
  const order = textOf(header.subarray(HEADER_BYTES - 2));
  const little = order === 'IM';
  if ((!little && order !== 'MI') || viewOf(header).getUint16(HEADER_BYTES - 4, little) !== 0x100) {
    const found = little || order === 'MI' ? 'of version 7.3, which is HDF5' : 'not a MAT file of format 5';
    throw new DataError(name, `the file is ${found}. Save it in MATLAB with the option -v7.`);
  }
  const variables: Variable[] = [];
  parsing(name, () => {
    for (let at = HEADER_BYTES, count = 1; at < size; checkCount(count++, name)) {
      const tag = readTag(stretchOf(source, at, 8).open(), little);
      if (tag.type !== MATRIX && tag.type !== COMPRESSED) throw new RangeError('an element is not an array');
      const body = stretchOf(source, at + tag.length, tag.size);
      const variable = matrixOf(tag.type === COMPRESSED ? unpack(body, little) : body, little, name);
      if (variable) variables.push(variable);
      at += tag.length + tag.size + tag.padding;
    }
  });
  return { name, size, format: 'mat', variables };
}

/**
 * Reads the numeric arrays of a MAT file of format 5, which MATLAB's `save` writes unless given `-v7.3`, compressed or
 * not. They come back row-major, in MATLAB's own shapes. Text, cells, structures and sparse arrays are passed over, and
 * an imaginary part that is mere round-off is dropped. `name` is the file's name in messages.
 */
export function decodeMat(bytes: Uint8Array, name = 'file'): Record<string, NumericArray> {
  const archive = openMat(sourceOf(bytes, name));
  return readAll(archive.variables, archive);
}
