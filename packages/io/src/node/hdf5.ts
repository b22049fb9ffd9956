import { createContext, Script } from 'node:vm';
import type { Hdf5, Library } from '../hdf5/library.js';

/**
 * A new instance of the HDF5 library, whose calls are stopped if they run too long. A damaged file can send it round in
 * circles or corrupt its memory, so no instance serves more than one set of runs. The package's entry point makes a
 * single instance for the process, which is why its factory is loaded from beside it and its version is pinned.
 */
export async function loadHdf5(): Promise<Hdf5> {
  const factory = new URL('hdf5_util.js', import.meta.resolve('h5wasm')).href;
  const { default: create } = (await import(factory)) as { default: (options: object) => Promise<Library> };
  const module = await create({ noInitialRun: true, print() {}, printErr() {} });
  const [script, context] = [new Script('work()'), createContext()];
  return {
    module,
    guard<T>(work: () => T, seconds: number): T {
      context.work = work;
      return script.runInContext(context, { timeout: 1000 * seconds }) as T;
    },
  };
}
