import { range } from '../graph/shape.js';
import { effectsOf, homeOf, workOf, type Buffer, type Call, type Effects, type Kernel } from '../lower/kernel.js';
import { callsOf, type Batch } from './batch.js';
import type { CpuTarget } from './target.js';
import { WORTH_A_THREAD } from './tiling.js';

/** What a thread does in one go: kernels in order, or one task of a batch. */
export type Job = readonly Call[] | Batch;

/** Jobs that may all run at once. The next phase starts when they have finished. */
export type Phase = readonly Job[];

export const isBatch = (job: Job): job is Batch => 'kind' in job;

export const tasksOf = (job: Job): number => (isBatch(job) ? job.tasks : 1);

const sumOf = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Roughly how many vector operations a job takes, counting one pass of a loop. */
export function costOf(job: Job, target: CpuTarget): number {
  if (isBatch(job)) return costOf(callsOf(job), target) * Math.ceil(job.rows / job.tileRows);
  // Sweeps wait on memory or go element by element, so wider vectors do little for them.
  return sumOf(job.map(({ kernel }) => workOf(kernel) / (kernel.family === 'sweep' ? 4 : target.widths[0])));
}

/** Sorts steps into levels, each step as early as the reads and writes before it allow. */
function levelsOf(steps: readonly (Call | Batch)[]): (Call | Batch)[][] {
  const levels: (Call | Batch)[][] = [];
  const [written, touched] = [new Map<Buffer, number>(), new Map<Buffer, number>()];
  for (const step of steps) {
    const effects: Effects = step.kind === 'call' ? effectsOf(step) : step;
    const [reads, writes] = [effects.reads.map(homeOf), effects.writes.map(homeOf)];
    const level =
      1 + Math.max(-1, ...reads.map((b) => written.get(b) ?? -1), ...writes.map((b) => touched.get(b) ?? -1));
    for (const buffer of writes) written.set(buffer, level);
    for (const buffer of [...reads, ...writes]) touched.set(buffer, Math.max(level, touched.get(buffer) ?? 0));
    (levels[level] ??= []).push(step);
  }
  return levels;
}

/** The part of a call in which index `axis` runs over `extent` values from `start`. */
function partOf(call: Call, axis: number, start: number, extent: number): Call {
  const { kernel } = call;
  const strides = new Map<number, number>();
  let part: Kernel;
  if (kernel.family === 'product') {
    const cut = kernel.axes[axis];
    cut.strides.forEach((stride, operand) => strides.set(operand, stride));
    const bounds = kernel.bounds.map((bound, i) => ({ ...bound, start: bound.start + start * cut.moves[i] }));
    part = { ...kernel, bounds, axes: kernel.axes.with(axis, { ...cut, extent }) };
  } else {
    for (const access of [...kernel.writes, ...kernel.terms.filter((term) => term.kind === 'read')]) {
      strides.set(access.operand, access.strides[axis]);
    }
    const terms = kernel.terms.map((term) =>
      term.kind === 'index' ? { ...term, offset: term.offset + start * term.strides[axis] } : term,
    );
    part = { ...kernel, terms, shape: kernel.shape.with(axis, extent) };
  }
  const whole = kernel.family === 'product' ? kernel.axes[axis].extent : kernel.shape[axis];
  const operands = call.operands.map((own, i) => ({ ...own, offset: own.offset + start * (strides.get(i) ?? 0) }));
  return { ...call, kernel: part, operands, flops: (call.flops * extent) / whole };
}

/** Cuts a large call into up to `count` parts, along the outermost long axis of its result. */
function split(call: Call, count: number): Call[] {
  const { kernel } = call;
  const axes =
    kernel.family === 'product'
      ? kernel.axes.map(({ extent, strides }) => ({ extent, stride: strides[2] }))
      : kernel.shape.map((extent, axis) => ({ extent, stride: kernel.writes[0].strides[axis] }));
  const candidates = range(axes.length).filter((axis) => axes[axis].stride !== 0 && axes[axis].extent >= count);
  if (count < 2 || candidates.length === 0) return [call];
  const axis = candidates.reduce((best, own) => (axes[own].stride > axes[best].stride ? own : best));
  const { extent } = axes[axis];
  // Where a part can be whole vectors, it is.
  const grain = extent >= 64 * count ? 16 : 1;
  const size = grain * Math.ceil(extent / count / grain);
  return range(Math.ceil(extent / size)).map((i) => partOf(call, axis, i * size, Math.min(size, extent - i * size)));
}

/** Shares the calls of one level among threads, longest first. */
function share(calls: readonly Call[], target: CpuTarget): Call[][] {
  const total = costOf(calls, target);
  const threads = Math.max(1, Math.min(target.threads, Math.floor(total / WORTH_A_THREAD)));
  if (threads === 1) return calls.length > 0 ? [[...calls]] : [];
  const bins = range(threads).map(() => ({ calls: [] as Call[], cost: 0 }));
  const parts = calls
    .flatMap((call) => split(call, Math.round((threads * costOf([call], target)) / total)))
    .map((call) => ({ call, cost: costOf([call], target) }));
  for (const { call, cost } of parts.sort((a, b) => b.cost - a.cost)) {
    const bin = bins.reduce((least, own) => (own.cost < least.cost ? own : least));
    bin.calls.push(call);
    bin.cost += cost;
  }
  return bins.map((bin) => bin.calls).filter((own) => own.length > 0);
}

/** Orders the steps of a program into phases. */
export const phasesOf = (steps: readonly (Call | Batch)[], target: CpuTarget): Phase[] =>
  levelsOf(steps).map((level) => [
    ...level.filter((step) => step.kind === 'composite'),
    ...share(
      level.filter((step) => step.kind === 'call'),
      target,
    ),
  ]);
