import { widthOf } from '../arrays/items.js';
import { readAll, type Archive, type NumericArray, type Variable } from '../arrays/variable.js';
import { sourceOf, type Source } from '../bytes/source.js';
import { arrayName, damaged, parsing, type DataError } from '../error.js';
import { sizeOf } from '../shape.js';
import { decodeHeader } from './header.js';
import { decodeNames } from './names.js';
import { encodeNpy, npyVariable } from './npy.js';
import { openZip, storeZip } from './zip.js';

const SUFFIX = '.npy';

/** The arrays of an `.npz`. Strings in `<key>_unit` and `<key>_dimensions` stand in for the attributes that it lacks. */
export function openNpz(source: Source): Archive {
  const [{ name, size }, members] = [source, openZip(source)];
  const headerOf = (key: string) => decodeHeader(members.get(key + SUFFIX)!(), arrayName(name, key));
  const texts = (key: string) =>
    members.has(key + SUFFIX) ? parsing(name, () => decodeNames(headerOf(key), arrayName(name, key))) : undefined;

  const variableOf = (key: string): Variable => {
    const header = headerOf(key);
    const variable = npyVariable(key, header, arrayName(name, key));
    // Reading would stop short of the end, where the checksum is verified.
    if (header.body.size > sizeOf(header.shape) * widthOf(header.type)) throw damaged(arrayName(name, key));
    return variable;
  };
  const [variables, unreadable] = [[] as Variable[], new Map<string, DataError>()];
  for (const path of members.keys()) {
    if (!path.endsWith(SUFFIX)) continue;
    const key = path.slice(0, -SUFFIX.length);
    try {
      variables.push({
        ...parsing(name, () => variableOf(key)),
        get unit() {
          return texts(`${key}_unit`)?.[0];
        },
        get dimensions() {
          return texts(`${key}_dimensions`);
        },
      });
    } catch (error) {
      unreadable.set(key, error as DataError);
    }
  }
  return { name, size, format: 'npz', variables, unreadable, texts };
}

/** An `.npz` of the given `.npy` files, by array name. */
export function storeNpz(files: Iterable<readonly [string, Uint8Array]>, name: string): Uint8Array {
  return storeZip(Object.fromEntries(Array.from(files, ([key, bytes]) => [key + SUFFIX, bytes])), name);
}

/**
 * Reads the arrays of an `.npz` file, stored or compressed, each as `decodeNpy` does. `keys` picks some of them, so
 * that the others may hold anything; a key that the file lacks is left out. `name` is the file's name in messages.
 */
export function decodeNpz(bytes: Uint8Array, name = 'archive', keys?: readonly string[]): Record<string, NumericArray> {
  const archive = openNpz(sourceOf(bytes, name));
  const isWanted = (key: string) => keys?.includes(key) ?? true;
  for (const [key, error] of archive.unreadable!) if (isWanted(key)) throw error;
  const wanted = archive.variables.filter(({ key }) => isWanted(key));
  return readAll(wanted, archive);
}

/** Writes an uncompressed `.npz` file. The same arrays always give the same bytes. */
export function encodeNpz(arrays: Readonly<Record<string, NumericArray>>, name = 'archive'): Uint8Array {
  const files = Object.entries(arrays).map(([key, array]) => [key, encodeNpy(array, arrayName(name, key))] as const);
  return storeNpz(files, name);
}
