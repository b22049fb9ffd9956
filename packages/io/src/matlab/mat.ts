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
import { after, bounded, headOf, skip, sourceOf, stretchOf, textOf, viewOf } from '../bytes/source.js';
import type { Bytes, Reader, Source } from '../bytes/source.js';
import { arrayName, DataError, parsing } from '../error.js';
import { memoryStore, type Host } from '../host.js';
import { checkCount, checkUnpacked, LIMITS } from '../limits.js';
import { sizeOf } from '../shape.js';

const HEADER_BYTES = 128;
const [MATRIX, COMPRESSED] = [14, 15];
/** The types of a data element, by NumPy's names. MATLAB stores whole numbers in the smallest type that holds them. */
const TYPES = [undefined, 'i1', 'u1', 'i2', 'u2', 'i4', 'u4', 'f4', undefined, 'f8', undefined, undefined, 'i8', 'u8'];
/** The classes of numeric arrays run from double to uint64. */
const [FIRST_NUMERIC, LAST_NUMERIC] = [6, 15];
const [CELL, STRUCTURE] = [1, 2];
const IS_COMPLEX = 0x800;
/** More than an array's flags, shape or name take. */
const LONGEST_FIELD = 4096;
/** Room for the names of a structure's members, and how far structures within structures are followed. */
const [LONGEST_NAMES, DEEPEST] = [64 * LIMITS.arrays, 8];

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

/** What the walk through a file collects, and where it unpacks a compressed structure. */
interface Walk {
  readonly name: string;
  readonly little: boolean;
  readonly variables: Variable[];
  readonly unreadable: Map<string, DataError>;
  /** Counts an entry against the limit. */
  readonly count: () => void;
  readonly inPlace: (bytes: Bytes) => Source;
}

/** Adds an array, or the arrays in a structure. Those inside one have no name of their own, and are given `path`. */
function visit(body: Bytes, walk: Walk, path?: string): void {
  const { name, little } = walk;
  walk.count();
  if (body.size === 0) return;
  const next = body.open();
  let start = 0;
  const field = (longest = LONGEST_FIELD): [Uint8Array, Tag] => {
    const tag = readTag(next, little);
    if (tag.size > longest) throw new RangeError('a field is too long');
    start += tag.length + tag.size + tag.padding;
    return [next(tag.size + tag.padding).subarray(0, tag.size), tag];
  };
  const numbers = ([bytes, tag]: [Uint8Array, Tag]) => Array.from(decodeItems(bytes, itemType(tag), !little));
  const [flags] = numbers(field());
  const kind = flags & 0xff;
  if (kind !== CELL && kind !== STRUCTURE && !(kind >= FIRST_NUMERIC && kind <= LAST_NUMERIC)) return;
  const [shape, own] = [numbers(field()), textOf(field()[0])];
  const key = path ?? own;
  if (shape.some((length) => !Number.isInteger(length) || length < 0)) throw new RangeError('a shape does not fit');
  // An array with no name is MATLAB's own record of objects.
  if (key === '') return;

  if (kind >= FIRST_NUMERIC) {
    const tag = readTag(next, little);
    const rest = after(body, start + tag.length);
    if (tag.size > rest.size) throw new RangeError('a shape does not fit');
    const stream = realPart(rest, tag, sizeOf(shape), (flags & IS_COMPLEX) > 0, little, arrayName(name, key));
    walk.variables.push({ key, shape, columnMajor: true, ...stream });
  } else if (kind === CELL || sizeOf(shape) !== 1) {
    walk.unreadable.set(key, notOneArray(name, key));
  } else if (key.split('/').length <= DEEPEST) {
    const [[width], [names]] = [numbers(field()), field(LONGEST_NAMES)];
    const members = walk.inPlace(after(body, start));
    for (let from = 0, at = 0; from < names.length; from += width) {
      const tag = readTag(stretchOf(members, at, 8).open(), little);
      if (tag.type !== MATRIX || !(width > 0 && width <= LONGEST_FIELD))
        throw new RangeError('a member is not an array');
      const [member] = textOf(names.subarray(from, from + width)).split('\0', 1);
      visit(stretchOf(members, at + tag.length, tag.size), walk, `${key}/${member}`);
      at += tag.length + tag.size + tag.padding;
    }
  }
}

export const notOneArray = (name: string, key: string): DataError =>
  new DataError(
    arrayName(name, key),
    'it is a cell array or an array of structures. Join its entries into one numeric array with cat, and save that.',
  );

/** The body of the array inside a compressed element. Its own tag gives its size. */
function unpack(packed: Required<Bytes>, little: boolean): Bytes {
  const { type, size } = readTag(zlibReader(packed, Infinity), little);
  if (type !== MATRIX || size > packed.size * BEST_RATIO) throw new RangeError('an element is not an array');
  return after({ size: 8 + size, open: () => zlibReader(packed, 8 + size) }, 8);
}

/** The numeric arrays of a MAT file of format 5. The member `u` of a structure `sol` has the key `sol/u`. */
export function openMat(source: Source, keep: Host['keep'] = memoryStore): Archive {
  const [{ name, size }, header] = [source, headOf(source, HEADER_BYTES)];
  const order = textOf(header.subarray(HEADER_BYTES - 2));
  const little = order === 'IM';
  if ((!little && order !== 'MI') || viewOf(header).getUint16(HEADER_BYTES - 4, little) !== 0x100) {
    const found = little || order === 'MI' ? 'of version 7.3, which is HDF5' : 'not a MAT file of format 5';
    throw new DataError(name, `the file is ${found}. Save it in MATLAB with the option -v7.`);
  }
  let [entries, unpacked] = [0, 0];
  // Unpacking a structure once spares each member the unpacking of all before it.
  const inPlace = ({ size: length, open, read }: Bytes): Source => {
    if (read) return bounded(name, length, read);
    checkUnpacked((unpacked += length), source);
    const [store, next] = [keep(length), open()];
    for (let left = length; left > 0; left -= BATCH) store.append(next(Math.min(left, BATCH)));
    return bounded(name, length, store.read);
  };
  const count = () => checkCount(++entries, name);
  const walk: Walk = { name, little, variables: [], unreadable: new Map(), count, inPlace };
  parsing(name, () => {
    for (let at = HEADER_BYTES; at < size;) {
      const tag = readTag(stretchOf(source, at, 8).open(), little);
      if (tag.type !== MATRIX && tag.type !== COMPRESSED) throw new RangeError('an element is not an array');
      const body = stretchOf(source, at + tag.length, tag.size);
      visit(tag.type === COMPRESSED ? unpack(body, little) : body, walk);
      at += tag.length + tag.size + tag.padding;
    }
  });
  return { name, size, format: 'mat', variables: walk.variables, unreadable: walk.unreadable };
}

/**
 * Reads the numeric arrays of a MAT file of format 5, which MATLAB's `save` writes unless given `-v7.3`, compressed or
 * not. They come back row-major, in MATLAB's own shapes. The member `u` of a structure `sol` has the key `sol/u`.
 * Text, cells, arrays of structures and sparse arrays are passed over, and an imaginary part that is mere round-off is
 * dropped. `name` is the file's name in messages.
 */
export function decodeMat(bytes: Uint8Array, name = 'file'): Record<string, NumericArray> {
  const archive = openMat(sourceOf(bytes, name));
  return readAll(archive.variables, archive);
}
