import { quote } from '../error.js';
import { decodeNpy, encodeNpy, type NumericArray } from './npy.js';
import { openZip, storeZip } from './zip.js';

const SUFFIX = '.npy';

/** The `.npy` files in an `.npz`, by array name, each unpacked only when called. */
export function openNpz(bytes: Uint8Array, name: string): Map<string, () => Uint8Array> {
  const members = [...openZip(bytes, name)].filter(([path]) => path.endsWith(SUFFIX));
  return new Map(members.map(([path, read]) => [path.slice(0, -SUFFIX.length), read]));
}

/** An `.npz` of the given `.npy` files, by array name. */
export function storeNpz(files: Iterable<readonly [string, Uint8Array]>, name: string): Uint8Array {
  return storeZip(Object.fromEntries(Array.from(files, ([key, bytes]) => [key + SUFFIX, bytes])), name);
}

/** How messages refer to one array of a file. */
export function arrayName(name: string, key: string): string {
  return `${name}, array ${quote(key)}`;
}

/**
 * Reads the arrays of an `.npz` file, stored or compressed, each as `decodeNpy` does. `keys` picks some of them, so
 * that the others may hold anything; a key that the file lacks is left out. `name` is the file's name in messages.
 */
export function decodeNpz(bytes: Uint8Array, name = 'archive', keys?: readonly string[]): Record<string, NumericArray> {
  const members = [...openNpz(bytes, name)].filter(([key]) => keys?.includes(key) ?? true);
  return Object.fromEntries(members.map(([key, read]) => [key, decodeNpy(read(), arrayName(name, key))]));
}

/** Writes an uncompressed `.npz` file. The same arrays always give the same bytes. */
export function encodeNpz(arrays: Readonly<Record<string, NumericArray>>, name = 'archive'): Uint8Array {
  const files = Object.entries(arrays).map(([key, array]) => [key, encodeNpy(array, arrayName(name, key))] as const);
  return storeNpz(files, name);
}
