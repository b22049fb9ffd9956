import { graph, showGraph, type Assignment, type Device, type Executable, type KernelTime } from '@pnode/engine';
import type { Workload } from './workloads.js';

/** One line of results. The first five fields are those that the peers print. */
export interface Row {
  readonly peer: string;
  readonly work: string;
  readonly device: string;
  /** From the networks' description to the end of the first step: recording, compiling and uploading included. */
  readonly first_s: number;
  readonly median_ms: number;
  /** The part of `first_s` spent in the device's compiler. */
  readonly compile_s?: number;
  /** Products and convolutions by the usual count, which includes the padding that the kernels skip. */
  readonly gflops?: number;
  /** Of the trajectory that takes the most. */
  readonly solver_steps?: number;
  readonly peak_mb?: number;
  readonly data_mb?: number;
}

const round = (value: number, digits: number): number => Number(value.toFixed(digits));

/** The work's own program, which is the first that it compiles. */
interface Compiled {
  readonly name: string;
  readonly assignments: readonly Assignment[];
  readonly executable: Executable;
  readonly seconds: number;
}

/** Runs `workload` once on a device that notes what it compiles, and may add to that. */
async function start(
  workload: Workload,
  device: Device,
  extend = (own: readonly Assignment[]): readonly Assignment[] => own,
) {
  let compiled: Compiled | undefined;
  const prepared = workload({
    ...device,
    compile(programs) {
      const [[name, assignments]] = Object.entries<readonly Assignment[]>(programs);
      const started = performance.now();
      const executable: Executable = device.compile({ ...programs, [name]: extend(assignments) });
      compiled ??= { name, assignments, executable, seconds: (performance.now() - started) / 1000 };
      return executable;
    },
  });
  const started = performance.now();
  await prepared.call();
  return { prepared, compiled: compiled!, firstSeconds: (performance.now() - started) / 1000 };
}

async function solverSteps(workload: Workload, device: Device): Promise<number | undefined> {
  const most = graph.variable([]);
  const { compiled } = await start(workload, device, (assignments) => {
    const count = graph.ancestry(assignments.flat()).find((node) => node.op === 'result' && node.kind === 'count');
    return [...assignments, [most, count ? graph.max(count) : graph.asNode(0)]];
  });
  return (await compiled.executable.read(most))[0] || undefined;
}

/** Times a workload as peers/workloads.py does: the first call, one more, and then the median of up to 3 s of calls. */
export async function measure(work: string, workload: Workload, device: Device): Promise<Row> {
  const { prepared, compiled, firstSeconds } = await start(workload, device);
  await prepared.call();
  const laps: number[] = [];
  for (const end = performance.now() + 3000; laps.length < 3 || (performance.now() < end && laps.length < 200);) {
    const started = performance.now();
    await prepared.call();
    laps.push(performance.now() - started);
  }
  const median = laps.sort((a, b) => a - b)[laps.length >> 1];
  const peak = process.resourceUsage().maxRSS * 1024;
  const flops = compiled.executable.profile?.(compiled.name).reduce((total, kernel) => total + kernel.flops, 0);
  return {
    peer: 'pnode',
    work,
    device: device.name,
    first_s: round(firstSeconds, 2),
    median_ms: round(median, 3),
    compile_s: round(compiled.seconds, 2),
    gflops: flops && round((flops * prepared.repeats) / median / 1e6, 0),
    solver_steps: await solverSteps(workload, device),
    peak_mb: round(peak / 1e6, 0),
    data_mb: round(prepared.dataBytes / 1e6, 0),
  };
}

/** The time of each kernel in one run of a workload's program, over about a second of runs. */
export async function profile(workload: Workload, device: Device): Promise<KernelTime[]> {
  const { prepared, compiled } = await start(workload, device);
  const started = performance.now();
  await prepared.call();
  const times = Math.ceil((500 * prepared.repeats) / (performance.now() - started));
  return compiled.executable.profile?.(compiled.name, times) ?? [];
}

export async function show(what: 'graph' | 'source', workload: Workload, device: Device): Promise<string> {
  const { compiled } = await start(workload, device);
  return what === 'graph'
    ? showGraph(compiled.assignments.map(([, value]) => value))
    : (compiled.executable.source?.() ?? '');
}
