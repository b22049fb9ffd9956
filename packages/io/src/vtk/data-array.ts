import { decodeItems, isSingle, newValues, widthOf, type Values } from '../arrays/items.js';
import { BEST_RATIO, zlibReader } from '../bytes/inflate.js';
import { inOrder, readerOf, sourceOf, textOf, type Reader } from '../bytes/source.js';
import { arrayName, DataError, parsing, quote } from '../error.js';
import { checkSize, checkUnpacked } from '../limits.js';
import { childrenOf, type Element, type VtkFile } from './xml.js';

/** NumPy's name for a type such as `Float32` or `UInt8`, if it is numeric. */
export function typeOf(type = ''): string | undefined {
  const match = /^(?:(F)loat(?=32|64)|(I)nt|(U)Int)(8|16|32|64)$/.exec(type);
  return match ? `${(match[1] ?? match[2] ?? match[3]).toLowerCase()}${Number(match[4]) / 8}` : undefined;
}

/** Decodes no more than is asked for, since a header and its data may be encoded as one or padded apart. */
function base64Reader(characters: (count: number) => string): Reader {
  return readerOf((wanted) => {
    const binary = atob(characters(4 * Math.ceil(Math.min(wanted, 3 * 2 ** 20) / 3)));
    if (binary === '') throw new RangeError('the text ends early');
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  });
}

function openBinary({ source, root, appended }: VtkFile, { attributes, text }: Element): Reader {
  if (attributes.format !== 'appended') {
    const packed = text.replace(/\s+/g, '');
    return base64Reader(inOrder((at, count) => packed.slice(at, at + count)));
  }
  const next = inOrder(source.read, appended + Number(attributes.offset));
  return childrenOf(root, 'AppendedData')[0].attributes.encoding === 'raw'
    ? next
    : base64Reader((count) => textOf(next(count)));
}

/** The `size` bytes of an array, after a header of its length, or of the lengths of its compressed blocks. */
function readBinary(file: VtkFile, element: Element, size: number, bigEndian: boolean): Uint8Array {
  const [{ source, root }, next] = [file, openBinary(file, element)];
  const { compressor, header_type = 'UInt32' } = root.attributes;
  const wordType = typeOf(header_type)!;
  const take = (length: number): Uint8Array => {
    if (length <= source.size) return next(length);
    throw new RangeError('a length is more than the file holds');
  };
  const words = (count: number) => Float64Array.from(decodeItems(take(count * widthOf(wordType)), wordType, bigEndian));
  if (!compressor) {
    if (words(1)[0] === size) return take(size);
    throw new RangeError('an array has the wrong length');
  }
  if (compressor !== 'vtkZLibDataCompressor') {
    throw new DataError(source.name, `it is compressed by ${quote(compressor)}. Save it with ZLib or uncompressed.`);
  }
  const [blocks, blockSize, partial] = words(3);
  const [lengths, lastSize] = [words(blocks), partial || blockSize];
  const packed = sourceOf(take(lengths.reduce((sum, own) => sum + own, 0)), source.name);
  if ((blocks && (blocks - 1) * blockSize + lastSize) !== size || size > packed.size * BEST_RATIO) {
    throw new RangeError('an array has the wrong length');
  }
  const nextBlock = inOrder(packed.read);
  let block = 0;
  return readerOf(() => {
    const length = block === blocks - 1 ? lastSize : blockSize;
    return zlibReader(sourceOf(nextBlock(lengths[block++]), source.name), length)(length);
  })(size);
}

function readAscii(text: string, single: boolean, count: number): Values {
  if (count > text.length) throw new RangeError('there are too few numbers');
  const values = newValues(single, count);
  let filled = 0;
  for (const [word] of text.matchAll(/\S+/g)) {
    const value = Number(word);
    if (Number.isNaN(value) && !/^[+-]?(nan|inf)/i.test(word)) throw new RangeError('a word is not a number');
    values[filled++] = value;
  }
  if (filled !== count) throw new RangeError('there are not as many numbers as expected');
  return values;
}

/** The values of a `DataArray`, of which the file must hold `count`. */
export function readDataArray(file: VtkFile, element: Element | undefined, count: number): Values {
  const { source, root } = file;
  return parsing(arrayName(source.name, element?.attributes.Name ?? ''), () => {
    const type = typeOf(element?.attributes.type);
    if (!element || !type || !Number.isInteger(count) || count < 0)
      throw new RangeError('an array of numbers is missing');
    checkSize([count], source.name);
    checkUnpacked(count * (isSingle(type) ? 4 : 8), source);
    if (element.attributes.format === 'ascii') return readAscii(element.text, isSingle(type), count);
    const bigEndian = root.attributes.byte_order === 'BigEndian';
    return decodeItems(readBinary(file, element, count * widthOf(type), bigEndian), type, bigEndian);
  });
}
