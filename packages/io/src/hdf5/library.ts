import type { Module } from 'h5wasm';
import type { Source } from '../bytes/source.js';
import { damaged, DataError } from '../error.js';
import { LIMITS, unpackedLimit } from '../limits.js';

export type Library = typeof Module;

/** The time that a request may take, and the size to which the library's memory may grow. */
export interface Allowance {
  readonly seconds: number;
  readonly bytes: number;
}

/** The HDF5 library as WebAssembly. It has a file system of its own, so no link in a file can reach a real one. */
export interface Hdf5 {
  readonly module: Library;
  /** Runs calls to the library. It may make them fail once they pass the allowance. */
  readonly guard: <T>(work: () => T, allowance: Allowance) => T;
}

/** The parts of a file in Emscripten's memory file system that say how it is read. */
interface FileNode {
  usedBytes: number;
  stream_ops: object;
}

/** Runs `work` on the open file. */
export type WithFile = <T>(work: (file: bigint) => T) => T;

export const ELSEWHERE = 'its values are in another file, which is not opened. Save them in this one.';

const PATH = '/data';
/** Each library has one file open, because every open file has caches of its own. */
const opened = new WeakMap<Library, { readonly source: Source; readonly file: bigint }>();

function open(library: Library, source: Source): bigint {
  const current = opened.get(library);
  if (current?.source === source) return current.file;
  opened.delete(library);
  if (current) library.close_file(current.file);
  library.activate_throwing_error_handler();
  // A new file each time: the library would take one with the same inode for a file that it has open.
  if (library.FS.analyzePath(PATH).exists) library.FS.unlink(PATH);
  library.FS.writeFile(PATH, '');
  const node = library.FS.lookupPath(PATH, {}).node as unknown as FileNode;
  const read = (_: unknown, heap: Int8Array, to: number, wanted: number, at: number): number => {
    const length = Math.min(wanted, source.size - at);
    if (length > 0) new Uint8Array(heap.buffer).set(source.read(at, length), to);
    return Math.max(length, 0);
  };
  Object.assign(node, { usedBytes: source.size, stream_ops: { ...node.stream_ops, read } });
  const file = library.open(PATH, library.H5F_ACC_RDONLY, false, -1, -1);
  opened.set(library, { source, file });
  return file;
}

/** Lets the library read `source` piece by piece, and words its failures. */
export function mount({ module, guard }: Hdf5, source: Source): WithFile {
  const allowance = {
    seconds: LIMITS.hdf5Seconds + Math.floor(source.size / 1e6),
    bytes: 2 * unpackedLimit(source.size),
  };
  return (work) => {
    try {
      return guard(() => work(open(module, source)), allowance);
    } catch (cause) {
      if (cause instanceof DataError) throw cause;
      const message = String(cause);
      if (/timed out/.test(message)) {
        throw new DataError(source.name, 'the HDF5 library was stopped for taking too long; the file may be damaged.', {
          cause,
        });
      }
      if (/required filter|plugin/.test(message)) {
        throw new DataError(source.name, 'it uses a compression plug-in. Save it with gzip or uncompressed.', {
          cause,
        });
      }
      if (/external raw data/.test(message)) throw new DataError(source.name, ELSEWHERE, { cause });
      throw damaged(source.name, cause);
    }
  };
}

/** Gives `use` the bytes that `fill` writes to the library's memory. They are valid only during that call. */
export function withBytes<T>(
  library: Library,
  size: number,
  fill: (to: bigint) => void,
  use: (bytes: Uint8Array) => T,
): T {
  const pointer = library._malloc(size);
  if (pointer === 0) throw new RangeError('the library is out of memory');
  try {
    fill(BigInt(pointer));
    return use(library.HEAPU8.subarray(pointer, pointer + size));
  } finally {
    library._free(pointer);
  }
}
