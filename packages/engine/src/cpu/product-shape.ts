import type { Product, ProductAxis } from '../lower/kernel.js';
import type { CpuTarget } from './target.js';

export const isSummed = (axis: ProductAxis): boolean => axis.strides[2] === 0;

/** Whether `axis` helps to decide which terms of a sum exist. Its indices then cannot share one pass over them. */
const shapesSum = (axis: ProductAxis, { axes }: Product): boolean =>
  axis.moves.some((move, i) => move !== 0 && axes.some((other) => isSummed(other) && other.moves[i] !== 0));

/**
 * The axis that vectors run along, and their width. Along an axis of the result, each lane has its own sum and a
 * factor that does not move is broadcast. Along a summed axis, the lanes are added up at the end.
 */
function chooseVectors({ axes }: Product, target: CpuTarget): { axis?: ProductAxis; width: number } {
  const depth = axes.filter(isSummed).reduce((count, axis) => count * axis.extent, 1);
  let best: { axis?: ProductAxis; width: number; cost: number } = { width: 1, cost: 1 };
  for (const axis of axes) {
    const [a, b, result] = axis.strides;
    const fits = isSummed(axis) ? a === 1 && b === 1 : result === 1 && [a, b].every((own) => own === 0 || own === 1);
    if (!fits || axis.moves.some((move) => move !== 0)) continue;
    for (const width of target.widths.filter((own) => own > 1 && own <= axis.extent)) {
      const passes = target.widths
        .filter((own) => own <= width)
        .reduce(({ left, count }, own) => ({ left: left % own, count: count + Math.floor(left / own) }), {
          left: axis.extent,
          count: 0,
        });
      const cost = passes.count / axis.extent + (isSummed(axis) ? 3 / depth : 0);
      if (cost < best.cost) best = { axis, width, cost };
    }
  }
  return best;
}

/** An axis of the result, counted in vectors if it is the vector axis. */
interface Span {
  readonly count: number;
  /** Whether each of the two factors moves along it. */
  readonly moves: readonly [boolean, boolean];
  readonly isFixed: boolean;
}

/** A core starts two multiply-adds and two loads a cycle, and a multiply-add takes four cycles. */
const cyclesFor = (sums: number, loads: number): number => Math.max(sums / 2, loads / 2, 4) + 0.15 * loads + 0.3;

/**
 * How many indices of each span to work on at once, with a sum in a register for every combination. Counts the cycles
 * of each choice that fits the registers, the partial blocks at the ends included.
 */
function chooseBlock(spans: readonly Span[], target: CpuTarget): number[] {
  const countsOf = (block: readonly number[]): [number, number, number] => {
    const over = (wanted: (span: Span) => boolean): number =>
      block.reduce((count, size, i) => (wanted(spans[i]) ? count * size : count), 1);
    return [over(() => true), over((span) => span.moves[0]), over((span) => span.moves[1])];
  };
  const fits = (block: readonly number[]): boolean => {
    const [sums, a, b] = countsOf(block);
    return sums + (target.loadsFirst ? a + b : Math.min(a, b) + 1) <= target.registers;
  };
  const cycles = (block: readonly number[], piece: readonly number[] = []): number => {
    if (piece.length === block.length) {
      const [sums, a, b] = countsOf(piece);
      return cyclesFor(sums, a + b);
    }
    const [{ count }, size] = [spans[piece.length], block[piece.length]];
    // A partial block is more code to compile, so it has to earn a little.
    const partial = count % size === 0 ? 0 : 1.1 * cycles(block, [...piece, count % size]);
    return Math.floor(count / size) * cycles(block, [...piece, size]) + partial;
  };

  let best = { block: spans.map(() => 1), cost: Infinity };
  function search(block: readonly number[]): void {
    const span = spans[block.length];
    if (!span) {
      const cost = cycles(block);
      if (cost <= best.cost) best = { block: [...block], cost };
      return;
    }
    for (let size = span.isFixed ? 1 : Math.min(span.count, target.registers); size >= 1; size--) {
      if (size === 1 || fits([...block, size])) search([...block, size]);
    }
  }
  search([]);
  return best.block;
}

const reach = ({ strides }: ProductAxis): number => Math.abs(strides[0]) + Math.abs(strides[1]);

/** The summed axes, outermost first. The innermost loop should be long, and step through memory closely. */
function orderSums({ axes }: Product, countOf: (axis: ProductAxis) => number): ProductAxis[] {
  const sums = axes.filter(isSummed).sort((a, b) => reach(b) - reach(a));
  if (sums.length < 2 || countOf(sums[sums.length - 1]) >= 4) return sums;
  const passes = (axis: ProductAxis): number => Math.min(8, countOf(axis));
  const longest = sums.reduce((best, own) => (passes(own) >= passes(best) ? own : best));
  return [...sums.filter((own) => own !== longest), longest];
}

/** In floats: factors that are too large for the cache, a part of them that fits, and a result that stays beside it. */
const [LARGE_FACTORS, CACHED_FACTORS, SMALL_RESULT] = [2 ** 20, 2 ** 16, 2 ** 14];
const SHORTEST_SUM = 64;

/** A small result of long sums, as a filter's gradient is, would read its factors from memory again for every block. */
function chooseSlab(
  [outer, ...inner]: readonly ProductAxis[],
  kept: readonly ProductAxis[],
  countOf: (axis: ProductAxis) => number,
): number | undefined {
  const total = (axes: readonly ProductAxis[], size: typeof countOf): number =>
    axes.reduce((count, axis) => count * size(axis), 1);
  if (!outer || countOf(outer) < outer.extent || outer.extent * reach(outer) < LARGE_FACTORS) return undefined;
  const slab = Math.max(Math.floor(CACHED_FACTORS / reach(outer)), Math.ceil(SHORTEST_SUM / total(inner, countOf)));
  return slab < outer.extent && total(kept, ({ extent }) => extent) <= SMALL_RESULT ? slab : undefined;
}

/** The loops of a product, outermost first. */
export interface Nest {
  readonly vectorAxis?: ProductAxis;
  readonly width: number;
  /** The axes of the result, and how many indices or vectors of each a block covers. */
  readonly kept: readonly ProductAxis[];
  readonly block: readonly number[];
  readonly sums: readonly ProductAxis[];
  /** If the first of `sums` is taken in parts, each through the whole result: how many of its indices a part has. */
  readonly slab?: number;
}

export function chooseNest(product: Product, target: CpuTarget): Nest {
  const { axis: vectorAxis, width } = chooseVectors(product, target);
  const countOf = (axis: ProductAxis): number => (axis === vectorAxis ? Math.floor(axis.extent / width) : axis.extent);
  const kept = product.axes.filter((axis) => !isSummed(axis)).sort((a, b) => b.strides[2] - a.strides[2]);
  const spans = kept.map((axis): Span => ({
    count: countOf(axis),
    moves: [axis.strides[0] !== 0, axis.strides[1] !== 0],
    isFixed: shapesSum(axis, product),
  }));
  const sums = orderSums(product, countOf);
  return { vectorAxis, width, kept, block: chooseBlock(spans, target), sums, slab: chooseSlab(sums, kept, countOf) };
}
