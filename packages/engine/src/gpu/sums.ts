import type { ScalarFunction } from '../graph/node.js';
import { range, sizeOf, type Shape } from '../graph/shape.js';
import { read, sweepCall } from '../lower/formula.js';
import type { Call, Lookup, Operand, Product, Sweep, Term } from '../lower/kernel.js';
import { newPlace } from '../lower/lower.js';
import { chooseBlocks, type Blocks } from './block-shape.js';
import { offsetAt, type Index } from './indices.js';
import { powerAbove, powerBelow, THREADS, type GpuTarget } from './target.js';

export type SweepCall = Call & { readonly kernel: Sweep };

/** A sweep that leaves out the indices at which any `start + Σ moves · i` is outside [0, extent). */
export interface Nest extends Sweep {
  readonly bounds: readonly { readonly start: number; readonly extent: number; readonly moves: readonly number[] }[];
}

/** Each element of the result goes to `lanes` threads, which are neighbours if the terms of a sum are. */
export interface Lanes {
  readonly kind: 'lanes';
  readonly lanes: number;
  readonly areNeighbours: boolean;
  readonly parts: number;
}

/** A reduction, a product or a scatter, with the way in which threads share it. */
export interface Sum extends Call {
  readonly kernel: Nest;
  /** The axes of the result and the other axes, each outermost first. */
  readonly kept: readonly number[];
  readonly summed: readonly number[];
  readonly result: { readonly operand: Operand; readonly accumulate: boolean };
  /** With several `parts`, workgroups take a part of each sum, and the result holds the parts one after another. */
  readonly sharing: Lanes | Blocks;
}

export const extentsOf = (shape: Shape, axes: readonly number[]): number[] => axes.map((axis) => shape[axis]);

/** `Σ i · strides`, where `i` is index number `flat` of some of the axes of `shape`. */
export const offsetAlong = (flat: Index, shape: Shape, axes: readonly number[], strides: readonly number[]): Index =>
  offsetAt(flat, extentsOf(shape, axes), extentsOf(strides, axes));

function productNest({ axes, bounds, accumulate }: Product): Nest {
  const access = (operand: number) => ({ operand, strides: axes.map(({ strides }) => strides[operand]) });
  return {
    family: 'sweep',
    shape: axes.map(({ extent }) => extent),
    terms: [
      { kind: 'read', ...access(0) },
      { kind: 'read', ...access(1) },
      { kind: 'apply', fn: 'mul', args: [0, 1] },
    ],
    writes: [{ ...access(2), value: 2, accumulate }],
    reduce: 'sum',
    bounds: bounds.map((bound, i) => ({ ...bound, moves: axes.map(({ moves }) => moves[i]) })),
  };
}

/** A scatter as a sum, in which each element of the result looks through all the values for those that are its own. */
function searchNest({ shape, terms, writes: [write] }: Sweep, { position, extent, stride }: Lookup): Nest {
  const all = terms.map((term): Term => ('strides' in term ? { ...term, strides: [0, ...term.strides] } : term));
  const number = (value: number): number => all.push({ kind: 'number', value }) - 1;
  const apply = (fn: ScalarFunction, ...args: number[]): number => all.push({ kind: 'apply', fn, args }) - 1;
  const own = all.push({ kind: 'index', offset: 0, strides: [1, ...shape.map(() => 0)] }) - 1;
  const clamped = apply('floor', apply('min', apply('max', position, number(0)), number(extent - 1)));
  const value = apply('select', apply('equal', clamped, own), write.value, number(0));
  const writes = [{ operand: write.operand, strides: [stride, ...write.strides], value, accumulate: true }];
  return { family: 'sweep', shape: [extent, ...shape], terms: all, writes, reduce: 'sum', bounds: [] };
}

/** The nest of a call whose indices do not each have an element of their own to write. */
function nestOf({ kernel }: Call, threads: number): Nest | undefined {
  if (kernel.family === 'product') return productNest(kernel);
  if (kernel.reduce) return { ...kernel, bounds: [] };
  const [{ lookup, strides }] = kernel.writes;
  if (!lookup || kernel.shape.every((extent, axis) => extent === 1 || strides[axis] !== 0)) return undefined;
  // Atomic sums would differ from run to run. Searching is quick while the threads can share the result; past that,
  // a thread makes all the additions that could meet, in order.
  const results = lookup.extent * sizeOf(kernel.shape.filter((_, axis) => strides[axis] !== 0));
  return results <= 8 * threads ? searchNest(kernel, lookup) : { ...kernel, bounds: [] };
}

/** The strides of the read that covers most of the nest. */
function leadingStrides({ shape, terms, writes }: Nest): readonly number[] {
  const coverage = (strides: readonly number[]): number => sizeOf(shape.filter((_, axis) => strides[axis] !== 0));
  const reads = terms.flatMap((term) => (term.kind === 'read' ? [term.strides] : []));
  return reads.sort((a, b) => coverage(b) - coverage(a))[0] ?? writes[0].strides;
}

/** Whether, of the axes that move through memory, the one with the shortest step is among `axes`. */
export function runsAlong(shape: Shape, strides: readonly number[], axes: readonly number[]): boolean {
  const moving = range(shape.length).filter((axis) => shape[axis] > 1 && strides[axis] !== 0);
  return axes.includes(moving.sort((a, b) => Math.abs(strides[a]) - Math.abs(strides[b]))[0]);
}

/** Threads that keep a core busy while others wait for memory. */
const THREADS_A_CORE = 1024;
/** Terms in a row past which a second launch, to add up parts, is the quicker way. */
const LONGEST_RUN = 64;

function chooseLanes(items: number, depth: number, inMemory: boolean, target: GpuTarget, inLoop: boolean): Lanes {
  // In a loop, small operands are in registers or shared memory, where order hardly matters.
  const isNear = inLoop && items * depth <= 512 * THREADS;
  const areNeighbours = isNear ? target.warp > 1 : inMemory;
  const threads = inLoop ? THREADS : target.cores * THREADS_A_CORE;
  const wanted = Math.max(threads / items, inMemory && !isNear ? 8 : 1);
  const room = areNeighbours ? THREADS : THREADS / Math.min(16, powerAbove(items));
  const lanes = powerBelow(Math.min(wanted, room, depth / (inLoop ? 8 : 4)));
  const run = depth / lanes;
  const parts = inLoop || run <= LONGEST_RUN ? 1 : Math.ceil(Math.min(run / 16, threads / items / lanes));
  return { kind: 'lanes', lanes, areNeighbours, parts };
}

/** Multiply-adds below which a product is over before staging it through shared memory would pay. */
const WORTH_BLOCKS = 2 ** 21;

/** A call as the GPU runs it: in one workgroup if it is `inLoop`, else on the whole machine and perhaps in two steps. */
export function shareCall(call: Call, target: GpuTarget, inLoop: boolean): (Sum | SweepCall)[] {
  const kernel = nestOf(call, inLoop ? THREADS : target.cores * THREADS_A_CORE);
  if (!kernel) return [call as SweepCall];
  const { shape, writes, reduce } = kernel;
  const [{ strides, operand: slot, accumulate }] = writes;
  const leading = leadingStrides(kernel);
  const axes = range(shape.length);
  const kept = axes.filter((axis) => strides[axis] !== 0).sort((a, b) => strides[b] - strides[a]);
  const summed = axes.filter((axis) => strides[axis] === 0).sort((a, b) => Math.abs(leading[b]) - Math.abs(leading[a]));
  const [items, depth] = [kept, summed].map((own) => sizeOf(extentsOf(shape, own)));
  const isLarge = !inLoop && call.kernel.family === 'product' && items * depth >= WORTH_BLOCKS * (target.cores / 128);
  const sharing =
    (isLarge ? chooseBlocks(kernel, kept, summed, target) : undefined) ??
    chooseLanes(items, reduce ? depth : 1, runsAlong(shape, leading, summed), target, inLoop);
  const operand = call.operands[slot];
  const sum = { ...call, kernel, kept, summed, sharing, result: { operand, accumulate } };
  if (sharing.parts === 1) return [sum];

  // The parts are added in a fixed order, so the bits repeat.
  const partsShape = [sharing.parts, operand.buffer.size];
  const parts = newPlace(partsShape, 'temporary');
  const into = { buffer: parts.buffer, offset: operand.offset };
  const store = { place: { buffer: operand.buffer, offset: 0, strides: [0, 1] }, value: read(parts), accumulate };
  return [
    { ...sum, operands: call.operands.with(slot, into), result: { operand: into, accumulate: false } },
    ...shareCall(sweepCall({ kind: 'draft', shape: partsShape, stores: [store], reduce }), target, inLoop),
  ];
}
