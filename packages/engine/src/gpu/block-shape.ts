import { sizeOf } from '../graph/shape.js';
import type { Access } from '../lower/kernel.js';
import type { Nest } from './sums.js';
import { powerAbove, THREADS, type GpuTarget } from './target.js';

/** One factor of a matrix product, with the axes of the result that it alone moves along. */
export interface Side {
  readonly access: Access;
  readonly axes: readonly number[];
  readonly count: number;
  /** The bounds that its elements must meet. */
  readonly bounds: Nest['bounds'];
  /** A workgroup's block is `threads · cells` long on this side. */
  readonly threads: number;
  readonly cells: number;
}

/** A product as matrices: a workgroup takes a block of the result, and `step` terms of its sums at a time. */
export interface Blocks {
  readonly kind: 'blocks';
  readonly batch: readonly number[];
  /** The second side runs along the result's memory. */
  readonly sides: readonly [Side, Side];
  readonly step: number;
  readonly parts: number;
  /** Workgroups for each part. */
  readonly blocks: number;
}

/** Floats between the rows of a block in shared memory. The spare ones spread a column over the memory's banks. */
export const pitchOf = (length: number): number => 4 * Math.ceil(length / 4) + 4;

const CELLS = [1, 2, 4, 8];
/** In cycles: a load from device memory, and the launch that adds up parts. */
const [LOAD_LATENCY, LAUNCH_LATENCY] = [600, 3000];

/** The product as two sides; undefined if some bound ties both of them to the sum. */
function sidesOf({ shape, terms, bounds }: Nest, kept: readonly number[], summed: readonly number[]) {
  const factors = terms.filter((term) => term.kind === 'read');
  const last = kept.findLast((axis) => shape[axis] > 1) ?? 0;
  if (factors[1].strides[last] === 0) factors.reverse();
  const [a, b] = factors.map(({ strides }) => strides);
  const own = [kept.filter((axis) => b[axis] === 0), kept.filter((axis) => b[axis] !== 0 && a[axis] === 0)];
  const sides = factors.map((access, i) => ({
    access,
    axes: own[i],
    count: sizeOf(own[i].map((axis) => shape[axis])),
    bounds: bounds.filter(({ moves }) => own[1 - i].every((axis) => moves[axis] === 0)),
  }));
  const isMet = (bound: Nest['bounds'][number]): boolean =>
    summed.every((axis) => bound.moves[axis] === 0) || sides.some((side) => side.bounds.includes(bound));
  return bounds.every(isMet) ? { sides, batch: kept.filter((axis) => !own.flat().includes(axis)) } : undefined;
}

/** Counts the cycles of each block shape that fits, and gives the quickest; undefined if little would be used twice. */
export function chooseBlocks(
  nest: Nest,
  kept: readonly number[],
  summed: readonly number[],
  target: GpuTarget,
): Blocks | undefined {
  const found = sidesOf(nest, kept, summed);
  const sizeAlong = (axes: readonly number[]): number => sizeOf(axes.map((axis) => nest.shape[axis]));
  const depth = sizeAlong(summed);
  if (!found || depth < 4 || found.sides.some(({ count }) => count < 2)) return undefined;
  let best: { blocks?: Blocks; cycles: number } = { cycles: Infinity };

  function consider(sides: readonly [Side, Side], batch: readonly number[]): void {
    const lengths = sides.map(({ threads, cells }) => threads * cells);
    const cells = sides[0].cells * sides[1].cells;
    const fits = (step: number): boolean =>
      step * (pitchOf(lengths[0]) + pitchOf(lengths[1])) <= target.sharedFloats &&
      step * (lengths[0] + lengths[1]) <= 18 * THREADS &&
      step * cells <= 512;
    const step = [32, 16, 8, 4].find((own) => own <= powerAbove(depth) && fits(own));
    if (!step) return;
    const blocks = sizeAlong(batch) * sizeOf(sides.map(({ count }, i) => Math.ceil(count / lengths[i])));
    const fetches = sides.map(({ bounds }, i) => Math.ceil((step * lengths[i]) / THREADS) * (6 + 3 * bounds.length));
    const sharedLoads = Math.ceil(sides[0].cells / 4) + Math.ceil(sides[1].cells / 4);
    const instructions = Math.max(step * (cells + sharedLoads) + fetches[0] + fetches[1], 8 * step * sharedLoads) + 30;
    // Past 128 registers a thread, a core holds one workgroup, and idles at its barriers.
    const held = sides.map(({ bounds }, i) => Math.ceil((step * lengths[i]) / THREADS) * (2 + bounds.length));
    const slowdown = cells + 2 * (sides[0].cells + sides[1].cells) + held[0] + held[1] > 120 ? 1.25 : 1;
    const steps = Math.ceil(depth / step);
    for (let most = 1; most <= steps && (most === 1 || most * blocks <= 8 * target.cores); most *= 2) {
      const passes = Math.ceil(steps / most);
      const parts = Math.ceil(steps / passes);
      // A core issues for half of a workgroup at a time, and hides the waits of one workgroup behind another.
      const waves = Math.ceil((blocks * parts) / target.cores);
      const working = 2 * slowdown * waves * (passes * instructions + 20 * cells);
      const waiting = Math.ceil(waves / 2) * (passes / 2 + 2) * LOAD_LATENCY;
      const adding = parts === 1 ? 0 : LAUNCH_LATENCY + (parts * sizeAlong(kept)) / (2 * target.cores);
      const cycles = working + waiting + adding;
      if (cycles < best.cycles) best = { cycles, blocks: { kind: 'blocks', batch, sides, step, parts, blocks } };
    }
  }

  const [first, second] = found.sides;
  for (let threads = 1; threads <= THREADS; threads *= 2) {
    for (const down of CELLS) {
      for (const across of CELLS) {
        const rows = { ...first, threads: THREADS / threads, cells: down };
        consider([rows, { ...second, threads, cells: across }], found.batch);
      }
    }
  }
  return best.blocks;
}
