import { createContext, Script } from 'node:vm';
import type { Allowance, Hdf5, Library } from '../hdf5/library.js';

const PAGE_BYTES = 2 ** 16;

/** The library hides its memory, so growth is limited for all memories. Nothing else runs until `work` returns. */
function withMemoryLimit<T>(bytes: number, work: () => T): T {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError('the memory is at its limit');
    return grow.call(this, pages);
  };
  try {
    return work();
  } finally {
    prototype.grow = grow;
  }
}

/**
 * A new instance of the HDF5 library, held to an allowance. A damaged file can send it round in circles, or make it
 * claim gigabytes or corrupt its memory, so no instance serves more than one set of runs. The package's entry point
 * makes one instance for the process, which is why its factory is loaded from beside it and its version is pinned.
 */
export async function loadHdf5(): Promise<Hdf5> {
  const factory = new URL('hdf5_util.js', import.meta.resolve('h5wasm')).href;
  const { default: create } = (await import(factory)) as { default: (options: object) => Promise<Library> };
  const module = await create({ noInitialRun: true, print() {}, printErr() {} });
  const [script, context] = [new Script('work()'), createContext()];
  return {
    module,
    guard<T>(work: () => T, { seconds, bytes }: Allowance): T {
      context.work = work;
      return withMemoryLimit(bytes, () => script.runInContext(context, { timeout: 1000 * seconds }) as T);
    },
  };
}
