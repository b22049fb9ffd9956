import koffi from 'koffi';
import type { Executable, KernelTime, Programs } from '../device.js';
import { planForGpu, type GpuPlan, type Launch } from '../gpu/plan.js';
import { THREADS, type GpuTarget } from '../gpu/target.js';
import { asFloats, spanToRead, spanToWrite, type Span } from '../gpu/variables.js';
import type { Node } from '../graph/node.js';
import { CUDA_HEADER, printCuda } from '../kernel/print-cuda.js';
import { totalsByName } from '../profile.js';
import { CU, type Driver } from './driver.js';
import { output } from './library.js';

/** An open GPU. */
export interface Card {
  readonly driver: Driver;
  /** Makes its context this thread's current one, which another library may have changed. */
  enter(): void;
  /** What it offers now. */
  target(): GpuTarget;
  build(source: string): Uint8Array;
}

/** All the kernels of a plan as one file, in which they are `kernel0`, `kernel1` and so on. */
export const cudaSource = ({ kernels }: GpuPlan): string =>
  [CUDA_HEADER, ...kernels.map((text, i) => text.replace(' kernel(', ` kernel${i}(`))].join('\n\n');

/** Starting a graph costs as much as several launches within one, so a short program is repeated to about this many. */
const LAUNCHES_A_GRAPH = 256;

function load<Name extends string>(plan: GpuPlan, card: Card, undo: (() => void)[]): Omit<Executable<Name>, 'dispose'> {
  const { driver } = card;
  function own(create: (slot: BigUint64Array) => void, destroy: (handle: bigint) => void): bigint {
    const handle = output(create);
    undo.push(() => destroy(handle));
    return handle;
  }
  const source = cudaSource(plan);
  const module = own((slot) => driver.cuModuleLoadData(slot, card.build(source)), driver.cuModuleUnload);
  const kernels = plan.kernels.map((_, i) => output((slot) => driver.cuModuleGetFunction(slot, module, `kernel${i}`)));
  const banks = plan.banks.map((floats) => own((slot) => driver.cuMemAlloc_v2(slot, 4 * floats), driver.cuMemFree_v2));
  const stream = own((slot) => driver.cuStreamCreate(slot, CU.CU_STREAM_NON_BLOCKING), driver.cuStreamDestroy_v2);
  banks.forEach((bank, i) => driver.cuMemsetD32Async(bank, 0, plan.banks[i], stream));
  const addressOf = ({ bank, byteOffset }: Span): bigint => banks[bank] + BigInt(byteOffset);

  function start(launch: Launch): void {
    // The driver takes a list of pointers to the arguments. One array holds both, and outlives the call.
    const values = [BigInt(launch.tile), ...launch.banks.map((bank) => banks[bank])];
    const list = new BigUint64Array(new ArrayBuffer(16 * values.length));
    const first = koffi.address(list) + BigInt(8 * values.length);
    list.set([...values.map((_, i) => first + BigInt(8 * i)), ...values]);
    driver.cuLaunchKernel(kernels[launch.kernel], launch.groups, 1, 1, THREADS, 1, 1, 0, stream, list, null);
  }

  const graphs = new Map<string, bigint>();
  function graphOf(program: Name, times: number): bigint {
    const known = graphs.get(`${times} ${program}`);
    if (known !== undefined) return known;
    let graph: bigint;
    driver.cuStreamBeginCapture_v2(stream, CU.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
    try {
      for (let i = 0; i < times; i++) plan.programs.get(program)?.forEach(start);
    } finally {
      graph = own((slot) => driver.cuStreamEndCapture(stream, slot), driver.cuGraphDestroy);
    }
    const made = own((slot) => driver.cuGraphInstantiateWithFlags(slot, graph, 0), driver.cuGraphExecDestroy);
    graphs.set(`${times} ${program}`, made);
    return made;
  }

  const launches = (program: Name): number => plan.programs.get(program)?.length ?? 0;

  function run(program: Name, times = 1): void {
    if (launches(program) === 0) return;
    card.enter();
    const many = Math.ceil(LAUNCHES_A_GRAPH / launches(program));
    for (let left = times; left > 0; left -= left >= many ? many : 1) {
      driver.cuGraphLaunch(graphOf(program, left >= many ? many : 1), stream);
    }
  }

  function write(variable: Node, values: ArrayLike<number>, offset?: number): void {
    const span = spanToWrite(plan, variable, values.length, offset);
    if (!span) return;
    card.enter();
    driver.cuMemcpyHtoDAsync_v2(addressOf(span), asFloats(values), span.byteLength, stream);
    // The caller may change its array as soon as this returns.
    driver.cuStreamSynchronize(stream);
  }

  function readSync(variable: Node): Float32Array {
    const span = spanToRead(plan, variable);
    const values = new Float32Array(new ArrayBuffer(span.byteLength));
    card.enter();
    driver.cuMemcpyDtoHAsync_v2(values, addressOf(span), span.byteLength, stream);
    driver.cuStreamSynchronize(stream);
    return values;
  }

  const events: bigint[] = [];
  function profile(program: Name, times = 1): KernelTime[] {
    card.enter();
    const all = plan.programs.get(program) ?? [];
    while (events.length <= all.length)
      events.push(own((slot) => driver.cuEventCreate(slot, 0), driver.cuEventDestroy_v2));
    const laps: KernelTime[] = [];
    const elapsed = new Float32Array(1);
    for (let lap = 0; lap < times; lap++) {
      driver.cuEventRecord(events[0], stream);
      all.forEach((launch, i) => {
        start(launch);
        driver.cuEventRecord(events[i + 1], stream);
      });
      driver.cuStreamSynchronize(stream);
      all.forEach(({ name, flops }, i) => {
        driver.cuEventElapsedTime(elapsed, events[i], events[i + 1]);
        laps.push({ name, calls: 1 / times, milliseconds: elapsed[0] / times, flops: flops / times });
      });
    }
    return totalsByName(laps);
  }

  for (const node of plan.leaves.keys()) if (node.op === 'constant') write(node, node.values);
  undo.push(() => driver.cuStreamSynchronize(stream));
  return {
    write,
    run,
    read: async (variable) => readSync(variable),
    readSync,
    profile,
    launches,
    source: () => source,
  };
}

export function compileForCuda<Name extends string>(programs: Programs<Name>, card: Card): Executable<Name> {
  card.enter();
  const plan = planForGpu(programs, card.target(), printCuda);
  const undo: (() => void)[] = [];
  let isDisposed = false;
  function enter(): void {
    // Its handles may belong to something else by now.
    if (isDisposed) throw new Error('This executable has been disposed of. Compile it again.');
    card.enter();
  }
  function dispose(): void {
    isDisposed = true;
    card.enter();
    for (const step of undo.splice(0).reverse()) step();
  }
  try {
    return { ...load<Name>(plan, { ...card, enter }, undo), dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
