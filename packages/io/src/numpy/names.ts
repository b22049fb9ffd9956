import { textOf, viewOf } from '../bytes/source.js';
import { DataError } from '../error.js';
import { LIMITS } from '../limits.js';
import { sizeOf } from '../shape.js';
import { itemBytes, withHeader, type Header } from './header.js';

const LAST_CODE_POINT = 0x10ffff;

/** Writes names as NumPy's fixed-width UTF-32 strings, which `numpy.load` reads without unpickling anything. */
export function encodeNames(names: readonly string[]): Uint8Array {
  const codes = names.map((name) => Array.from(name, (character) => character.codePointAt(0)!));
  const width = codes.reduce((widest, { length }) => Math.max(widest, length), 1);
  const items = new Uint32Array(names.length * width);
  codes.forEach((code, i) => items.set(code, i * width));
  return withHeader(`U${width}`, [names.length], items);
}

/** Reads an `.npy` array of strings. Gives undefined if the array holds anything else. */
export function decodeNames(header: Header, name: string): string[] | undefined {
  if (!/^[US][1-9]\d{0,3}$/.test(header.type)) return undefined;
  const [wide, width] = [header.type[0] === 'U', Number(header.type.slice(1))];
  const { size, open } = itemBytes(header, wide ? 4 * width : width, name);
  if (size > LIMITS.tableBytes)
    throw new DataError(name, `the names take over the limit of ${LIMITS.tableBytes} bytes.`);
  const items = open()(size);
  const view = viewOf(items);
  return Array.from({ length: sizeOf(header.shape) }, (_, i) => {
    if (!wide) return textOf(items.subarray(i * width, (i + 1) * width)).replaceAll('\0', '');
    const codes = Array.from({ length: width }, (_, k) => view.getUint32(4 * (i * width + k), !header.bigEndian));
    if (codes.some((code) => code > LAST_CODE_POINT)) throw new DataError(name, `name ${i} is not valid Unicode.`);
    return String.fromCodePoint(...codes.filter((code) => code !== 0));
  });
}
