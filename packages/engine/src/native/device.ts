import { compileForCpu, type CpuBackend } from '../cpu/executable.js';
import { checkThreads, formTeam, type LoadModule, type RunTask } from '../cpu/team.js';
import { DeviceUnavailableError, type Device, type DeviceOptions } from '../device.js';
import { INT, POINTER } from '../kernel/expression.js';
import { printC } from '../kernel/print-c.js';
import { routine, type Routine } from '../kernel/routine.js';
import { cachedFile } from './cache.js';
import { compileLibrary, findCompiler } from './compiler.js';
import type { KeptObject } from './reuse.js';

function link(library: string, memory: WebAssembly.Memory, load: LoadModule): RunTask {
  const koffi = load('koffi') as typeof import('koffi').default;
  const run = koffi.load(library).func('void run(uint64_t memory, int task, int thread)');
  const address = Number(koffi.address(new Float32Array(memory.buffer, 0, 1)));
  return run.bind(undefined, address);
}

/** The CPU schedule as C, at the machine's own vector width. Builds are cached by source, compiler and CPU. */
export function nativeDevice(options: DeviceOptions, cores: number): Device {
  const threads = checkThreads(options.threads ?? cores);
  const compiler = findCompiler();
  const { widths, registers } = compiler;
  const kept: KeptObject[] = [];
  const backend: CpuBackend<string> = {
    target: { widths, registers, loadsFirst: false, threads },
    print(routines) {
      const { header, definitions } = printC(routines, widths);
      return [header, ...definitions].join('\n');
    },
    build(routines: readonly Routine[]) {
      const source = printC(routines, widths);
      const key = [compiler.identity, ...compiler.flags, source.header, ...source.definitions];
      const library = cachedFile(key, 'so', (folder) => compileLibrary(source, compiler, folder, cores, kept));
      return { parts: library, link };
    },
  };
  // A missing linker or a cache that cannot be written shows now, while `auto` can still choose another device.
  try {
    formTeam(backend.build([routine('run', [POINTER, INT, INT], () => {})]), new WebAssembly.Memory({ initial: 1 }), 1);
  } catch (cause) {
    if (cause instanceof DeviceUnavailableError) throw cause;
    const remedy = 'Point XDG_CACHE_HOME at a folder where programs may be written and run, or use wasm.';
    throw new DeviceUnavailableError(`The native device cannot load a build (${String(cause)}). ${remedy}`, { cause });
  }
  return {
    name: 'native',
    description: `C through ${compiler.command}, ${compiler.instructions}, ${threads} thread${threads > 1 ? 's' : ''}`,
    compile: (programs) => compileForCpu(programs, backend),
  };
}
