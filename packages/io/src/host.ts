import type { Source } from './bytes/source.js';
import type { Hdf5 } from './hdf5/library.js';

/** Room for bytes that are written once, in order, and then read from anywhere. */
export interface Store {
  readonly append: (bytes: Uint8Array) => void;
  readonly read: Source['read'];
}

/** What the readers need of their surroundings, which are a disk or files in memory. */
export interface Host {
  /** The file at `path` from the folder of the file `from`. A path that the user `gave` may be found further afield. */
  readonly beside: (from: string, path: string, gave?: boolean) => Source | undefined;
  readonly keep: (size: number) => Store;
  readonly hdf5: () => Promise<Hdf5>;
}

export function memoryStore(size: number): Store {
  const held = new Uint8Array(size);
  let filled = 0;
  return {
    append(bytes) {
      held.set(bytes, filled);
      filled += bytes.length;
    },
    read: (at, length) => held.slice(at, at + length),
  };
}

/** A host with no other files, which shares one HDF5 library and cannot hold it to an allowance. */
export const IN_MEMORY: Host = {
  beside: () => undefined,
  keep: memoryStore,
  hdf5: async () => ({ module: await (await import('h5wasm')).ready, guard: (work) => work() }),
};
