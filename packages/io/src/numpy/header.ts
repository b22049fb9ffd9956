import { after, textOf, viewOf, type Bytes } from '../bytes/source.js';
import { DataError, quote } from '../error.js';
import { showShape, sizeOf } from '../shape.js';

/** What an `.npy` file says about its array. The layout is that of `numpy.lib.format`, versions 1 to 3. */
export interface Header {
  /** NumPy's code without the byte order, such as `f8`, `i4` or `U12`. */
  readonly type: string;
  readonly bigEndian: boolean;
  readonly fortranOrder: boolean;
  readonly shape: readonly number[];
  /** Everything after the header. */
  readonly body: Bytes;
}

const MAGIC = [0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59]; // \x93NUMPY
/** The bytes before the header's text in version 1: magic, version and a 16-bit length. */
const PREFIX = 10;
const ALIGNMENT = 64;

export function decodeHeader(file: Bytes, name: string): Header {
  const next = file.open();
  const prefix = next(Math.min(PREFIX, file.size));
  if (MAGIC.some((byte, i) => prefix[i] !== byte)) {
    throw new DataError(name, 'this is not an .npy array. Save it with numpy.save or numpy.savez.');
  }
  const cutShort = () => new DataError(name, 'the file is cut short inside its header. Copy or save it again.');
  if (file.size < PREFIX + 2) throw cutShort();
  const version = prefix[6];
  if (version < 1 || version > 3) {
    throw new DataError(name, `this is version ${version} of the .npy format; versions 1 to 3 can be read.`);
  }
  const length = viewOf(prefix).getUint16(8, true) + (version === 1 ? 0 : 2 ** 16 * viewOf(next(2)).getUint16(0, true));
  const end = PREFIX + (version === 1 ? 0 : 2) + length;
  if (end > file.size) throw cutShort();

  // Only a structured array, which is refused anyway, needs a longer header.
  const text = textOf(next(Math.min(length, 4096)));
  if (/'descr':\s*\[/.test(text)) {
    throw new DataError(name, 'this is a structured array. Save each field as a plain array of numbers.');
  }
  const descr = /'descr':\s*'([<>|=]?)([^']+)'/.exec(text);
  const order = /'fortran_order':\s*(True|False)/.exec(text);
  // Python 2 wrote some lengths as 10L.
  const shape = /'shape':\s*\(((?:\s*\d{1,15}L?\s*(?:,|(?=\)))){0,64})\s*\)/.exec(text);
  if (!descr || !order || !shape) {
    throw new DataError(name, `the header ${quote(text.trim())} is damaged. Copy or save the file again.`);
  }
  return {
    type: descr[2],
    bigEndian: descr[1] === '>',
    fortranOrder: order[1] === 'True',
    shape: (shape[1].match(/\d+/g) ?? []).map(Number),
    body: after(file, end),
  };
}

/** The bytes of the array's items, once it is certain that the file holds as many as its header claims. */
export function itemBytes({ shape, body }: Header, itemSize: number, name: string): Bytes {
  const needed = sizeOf(shape) * itemSize;
  if (!(needed <= body.size)) {
    throw new DataError(
      name,
      `the header claims shape ${showShape(shape)}, which takes ${needed} bytes, but ${body.size} follow it. ` +
        'The file is cut short or damaged; copy or save it again.',
    );
  }
  return { ...body, size: needed };
}

/** A whole `.npy` file: a little-endian, row-major header, then a copy of `items`. */
export function withHeader(type: string, shape: readonly number[], items: ArrayBufferView): Uint8Array {
  const tuple = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const fields = `{'descr': '<${type}', 'fortran_order': False, 'shape': (${tuple}), }`;
  const end = Math.ceil((PREFIX + fields.length + 1) / ALIGNMENT) * ALIGNMENT;
  const bytes = new Uint8Array(end + items.byteLength);
  bytes.set([...MAGIC, 1, 0]);
  new DataView(bytes.buffer).setUint16(8, end - PREFIX, true);
  bytes.set(new TextEncoder().encode(`${fields.padEnd(end - PREFIX - 1)}\n`), PREFIX);
  bytes.set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength), end);
  return bytes;
}
