import { DataError } from '../error.js';
import { sizeOf } from '../shape.js';
import { decodeHeader, itemBytes, withHeader } from './header.js';

const LAST_CODE_POINT = 0x10ffff;

/** Writes names as NumPy's fixed-width UTF-32 strings, which `numpy.load` reads without unpickling anything. */
export function encodeNames(names: readonly string[]): Uint8Array {
  const codes = names.map((name) => Array.from(name, (character) => character.codePointAt(0)!));
  const width = codes.reduce((widest, { length }) => Math.max(widest, length), 1);
  const items = new Uint32Array(names.length * width);
  codes.forEach((code, i) => items.set(code, i * width));
  return withHeader(`U${width}`, [names.length], items);
}

/** Reads an `.npy` array of `count` strings. Gives undefined if the array holds anything but strings. */
export function decodeNames(bytes: Uint8Array, count: number, name: string): string[] | undefined {
  const header = decodeHeader(bytes, name);
  if (!/^U[1-9]\d{0,3}$/.test(header.type)) return undefined;
  if (sizeOf(header.shape) !== count) {
    throw new DataError(name, `there are ${sizeOf(header.shape)} names where ${count} are expected.`);
  }
  const width = Number(header.type.slice(1));
  const items = itemBytes(header, 4 * width, name);
  const view = new DataView(items.buffer, items.byteOffset, items.length);
  return Array.from({ length: count }, (_, i) => {
    const codes = Array.from({ length: width }, (_, k) => view.getUint32(4 * (i * width + k), !header.bigEndian));
    if (codes.some((code) => code > LAST_CODE_POINT)) throw new DataError(name, `name ${i} is not valid Unicode.`);
    return String.fromCodePoint(...codes.filter((code) => code !== 0));
  });
}
