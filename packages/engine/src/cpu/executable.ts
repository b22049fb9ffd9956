import { collectGarbage } from '#host';
import type { Executable, KernelTime, Programs } from '../device.js';
import type { Node } from '../graph/node.js';
import { sizeOf } from '../graph/shape.js';
import type { Routine } from '../kernel/routine.js';
import { totalsByName } from '../profile.js';
import { writeLibrary } from './driver.js';
import { planPrograms } from './plan.js';
import type { CpuTarget } from './target.js';
import { formTeam, type Binary } from './team.js';

/** What tells one CPU device from another: how it prints routines, and how it makes them runnable. */
export interface CpuBackend<Parts> {
  readonly target: CpuTarget;
  print(routines: readonly Routine[]): string;
  build(routines: readonly Routine[]): Binary<Parts>;
}

const PAGE_FLOATS = 16_384;
const MOST_PAGES = 65_536;
/** Room after the plan's memory for the times of a profile. */
const PROFILE_FLOATS = 65_536;
/** Shared work, in vector operations, that makes up for starting threads: some ten milliseconds. */
const WORTH_RECRUITING = 4e7;

/** Both CPU devices use WebAssembly memory: it is page-aligned, can be shared, and costs nothing until touched. */
function allocate(floats: number, shared: boolean): WebAssembly.Memory {
  const pages = Math.ceil(floats / PAGE_FLOATS);
  if (pages > MOST_PAGES) {
    const gibibytes = (pages / 16_384).toFixed(1);
    throw new RangeError(
      `This needs ${gibibytes} GiB, and a CPU device holds 4. Use fewer runs, times or solver steps.`,
    );
  }
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

function load<Name extends string, Parts>(
  programs: Programs<Name>,
  backend: CpuBackend<Parts>,
): Required<Omit<Executable<Name>, 'launches' | 'read'>> & { readonly bytes: number } {
  const { target } = backend;
  const plan = planPrograms(programs, target);
  const library = writeLibrary(plan, target);
  const memory = allocate(plan.size + PROFILE_FLOATS, target.threads > 1);
  const team = formTeam(backend.build(library.routines), memory, plan.threads);
  const floats = new Float32Array(memory.buffer);
  for (const [node, address] of plan.leaves) if (node.op === 'constant') floats.set(node.values, address);
  let sharedWork = 0;

  function valuesOf(variable: Node): Float32Array | undefined {
    const address = plan.leaves.get(variable);
    return address === undefined ? undefined : floats.subarray(address, address + sizeOf(variable.shape));
  }

  function readSync(variable: Node): Float32Array {
    const values = valuesOf(variable);
    if (!values) throw new Error('Cannot read a variable that no program mentions.');
    return values.slice();
  }

  function profile(program: Name, times = 1): KernelTime[] {
    const { routines, timed } = writeLibrary(plan, target, true);
    const alone = formTeam(backend.build(routines), memory, 1);
    const slots = floats.subarray(plan.size, plan.size + 2 * timed.length);
    const laps: KernelTime[] = [];
    // The first half of the runs only warms the code up.
    for (let i = -times; i < times; i++) {
      slots.fill(0);
      for (const { first, count } of library.programs.get(program) ?? []) alone.run(first, count);
      timed.forEach(({ name, flops }, slot) => {
        const [nanoseconds, calls] = [slots[2 * slot] / times, slots[2 * slot + 1] / times];
        if (i >= 0 && calls > 0) laps.push({ name, calls, milliseconds: nanoseconds / 1e6, flops: calls * flops });
      });
    }
    return totalsByName(laps);
  }

  return {
    bytes: memory.buffer.byteLength,
    write: (variable, values, offset) => valuesOf(variable)?.set(values, offset),
    run(program, times = 1) {
      const ranges = library.programs.get(program) ?? [];
      for (const { count, cost } of ranges) if (count > 1) sharedWork += times * cost;
      if (sharedWork > WORTH_RECRUITING) team.recruit();
      for (let i = 0; i < times; i++) for (const { first, count } of ranges) team.run(first, count);
    },
    readSync,
    profile,
    source: () => backend.print(library.routines),
    dispose: () => team.dismiss(),
  };
}

/** V8 does not count WebAssembly memory as a reason to collect, so more than this is collected when it is disposed of. */
const WORTH_COLLECTING = 2 ** 26;

export function compileForCpu<Name extends string, Parts>(
  programs: Programs<Name>,
  backend: CpuBackend<Parts>,
): Executable<Name> {
  // Only this refers to the memory, so that an executable that is still remembered does not keep it.
  let loaded: ReturnType<typeof load<Name, Parts>> | undefined = load(programs, backend);
  const { bytes } = loaded;
  const live = (): NonNullable<typeof loaded> => {
    if (!loaded) throw new Error('This compiled program has been disposed of. Compile it again.');
    return loaded;
  };
  return {
    write: (variable, values, offset) => live().write(variable, values, offset),
    run: (program, times) => live().run(program, times),
    read: async (variable) => live().readSync(variable),
    readSync: (variable) => live().readSync(variable),
    profile: (program, times) => live().profile(program, times),
    source: () => live().source(),
    dispose() {
      loaded?.dispose();
      loaded = undefined;
      // Later, as this call's own registers still point at it.
      if (bytes > WORTH_COLLECTING) queueMicrotask(collectGarbage);
    },
  };
}
