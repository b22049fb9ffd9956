import { range } from '../graph/shape.js';
import {
  add,
  advance,
  affine,
  div,
  float,
  fma,
  int,
  less,
  lessEqual,
  load,
  max,
  min,
  shuffle,
  sub,
  widen,
  type Expression,
  type Local,
  type Value,
} from '../kernel/expression.js';
import type { Code } from '../kernel/routine.js';
import type { Product, ProductAxis } from '../lower/kernel.js';
import { chooseNest, isSummed, type Nest } from './product-shape.js';
import { foldLanes } from './sweep.js';
import type { CpuTarget } from './target.js';

/** One sum of a block: how far it lies from the block's first in each array, and in each bound. */
interface Cell {
  readonly offsets: readonly number[];
  readonly moves: readonly number[];
}

/** The totals of the lanes of up to four vectors, side by side. Pairing them up shares the shuffles. */
function totalsOf(code: Code, sums: readonly Expression[]): Expression {
  const { lanes } = sums[0].type;
  const evens = range(lanes).map((i) => i - (i % 4) + 2 * (i % 2) + (i % 4 < 2 ? 0 : lanes));
  const pair = (a: Expression, b: Expression): Expression =>
    code.hold(
      add(
        shuffle([a, b], evens),
        shuffle(
          [a, b],
          evens.map((i) => i + 1),
        ),
      ),
    );
  const [a, b = a, c = a, d = c] = sums;
  const first = pair(a, b);
  return code.hold(foldLanes(code, pair(first, sums.length > 2 ? pair(c, d) : first), add, 4));
}

/** Writes a product whose vector axis, if it has one, is a whole number of vectors long. `part` limits its first sum. */
function writeNest(
  code: Code,
  product: Product,
  pointers: readonly Expression[],
  nest: Nest,
  part?: [Value, Value],
): void {
  const { vectorAxis, width, kept, sums, block } = nest;
  const stepOf = (axis: ProductAxis): number => (axis === vectorAxis ? width : 1);
  const indices = new Map<ProductAxis, Value>();
  const at = (start: number, step: (axis: ProductAxis) => number): Value =>
    affine(
      start,
      [...indices].map(([axis, index]) => [index, step(axis)]),
    );
  const pointerTo = (operand: number, start = 0): Expression =>
    advance(
      pointers[operand],
      at(start, (axis) => axis.strides[operand]),
    );

  /** The indices of a summed axis that the bounds leave, given the indices of the loops around it. */
  function rangeOf(axis: ProductAxis): [Value, Value] {
    let [from, to]: Value[] = (axis === sums[0] && part) || [0, axis.extent];
    product.bounds.forEach(({ start, extent }, i) => {
      const [move, sign] = [Math.abs(axis.moves[i]), Math.sign(axis.moves[i])];
      if (move === 0) return;
      const rest = code.hold(int(at(sign > 0 ? start : extent - 1 - start, (own) => sign * own.moves[i])));
      const stepsTo = (goal: number): Expression => {
        const distance = max(code.hold(sub(goal, rest)), 0);
        return code.hold(move === 1 ? distance : div(add(distance, move - 1), move));
      };
      from = from === 0 ? stepsTo(0) : code.hold(max(from, stepsTo(0)));
      to = code.hold(min(to, stepsTo(extent)));
    });
    return [from, to];
  }

  function multiplyAdd(cursors: readonly Expression[], cells: readonly Cell[], totals: readonly Local[]): void {
    const loaded = [new Map<number, Expression>(), new Map<number, Expression>()];
    const factor = (operand: number, offset: number): Expression => {
      const lanes = vectorAxis?.strides[operand] === 1 ? width : 1;
      const value = loaded[operand].get(offset) ?? code.hold(widen(load(cursors[operand], offset, lanes), width));
      loaded[operand].set(offset, value);
      return value;
    };
    // The factor with more values goes round the outside, so that only one of its values is live at a time.
    const distinct = (operand: number): number => new Set(cells.map((cell) => cell.offsets[operand])).size;
    const outer = distinct(0) > distinct(1) ? 0 : 1;
    for (const i of range(cells.length).sort((m, n) => cells[m].offsets[outer] - cells[n].offsets[outer])) {
      code.assign(totals[i], fma(factor(0, cells[i].offsets[0]), factor(1, cells[i].offsets[1]), totals[i]));
    }
  }

  function accumulate([axis, ...rest]: readonly ProductAxis[], cells: readonly Cell[], totals: readonly Local[]): void {
    if (!axis)
      return multiplyAdd(
        [0, 1].map((operand) => code.hold(pointerTo(operand))),
        cells,
        totals,
      );
    const [from, to] = rangeOf(axis);
    const inner = rest[0] ?? axis;
    const runsOn =
      rest.length === 1 &&
      inner.moves.every((move) => move === 0) &&
      [0, 1].every((operand) => axis.strides[operand] === inner.strides[operand] * inner.extent);
    if (rest.length > 0 && !runsOn) {
      const pass = (index: Value): void => {
        indices.set(axis, index);
        accumulate(rest, cells, totals);
      };
      code.loop(from, to, pass, stepOf(axis));
    } else {
      // The innermost loop moves its pointers itself, as not every compiler turns indices into that.
      indices.set(axis, from);
      const cursors = [0, 1].map((operand) => code.variable(pointerTo(operand)));
      const scale = runsOn ? inner.extent : 1;
      const pass = (): void => {
        multiplyAdd(cursors, cells, totals);
        cursors.forEach((cursor, i) => code.assign(cursor, advance(cursor, inner.strides[i] * stepOf(inner))));
      };
      code.loop(affine(0, [[from, scale]]), affine(0, [[to, scale]]), pass, stepOf(inner));
    }
    indices.delete(axis);
  }

  const guards = range(product.bounds.length).filter((i) => sums.every((axis) => axis.moves[i] === 0));

  function store(cells: readonly Cell[], values: readonly Expression[]): void {
    const first = cells[0].offsets[2];
    const pointer = code.hold(pointerTo(2, first));
    const put = (cell: Cell, value: Expression): void => {
      const offset = cell.offsets[2] - first;
      code.store(pointer, offset, product.accumulate ? add(value, load(pointer, offset, value.type.lanes)) : value);
    };
    if (!vectorAxis || !isSummed(vectorAxis)) return cells.forEach((cell, i) => put(cell, values[i]));
    for (let start = 0; start < cells.length; start += 4) {
      const group = cells.slice(start, start + 4);
      const totals = totalsOf(code, values.slice(start, start + 4));
      if (group.length === 4 && group.every((cell, i) => cell.offsets[2] === group[0].offsets[2] + i))
        put(group[0], totals);
      else group.forEach((cell, i) => put(cell, shuffle([totals], [i])));
    }
  }

  function computeBlock(cells: readonly Cell[]): void {
    const totals = cells.map(() => code.variable(float(0, width)));
    accumulate(sums, cells, totals);
    const keyOf = (cell: Cell): string => guards.map((i) => cell.moves[i]).join();
    for (const key of new Set(cells.map(keyOf))) {
      const own = cells.filter((cell) => keyOf(cell) === key);
      const guarded = guards.reduce(
        (body, i) => () => {
          const { start, extent } = product.bounds[i];
          const position = code.hold(int(at(start + own[0].moves[i], (axis) => axis.moves[i])));
          code.when(lessEqual(0, position), () => code.when(less(position, extent), body));
        },
        () =>
          store(
            own,
            own.map((cell) => totals[cells.indexOf(cell)]),
          ),
      );
      guarded();
    }
  }

  function visit(depth: number, cells: readonly Cell[]): void {
    const axis = kept[depth];
    if (!axis) return computeBlock(cells);
    const step = stepOf(axis);
    const blockOf = (size: number) => (index: Value) => {
      indices.set(axis, index);
      const shifted = (cell: Cell, by: number): Cell => ({
        offsets: cell.offsets.map((offset, i) => offset + by * axis.strides[i]),
        moves: cell.moves.map((move, i) => move + by * axis.moves[i]),
      });
      visit(
        depth + 1,
        cells.flatMap((cell) => range(size).map((i) => shifted(cell, i * step))),
      );
      indices.delete(axis);
    };
    const left = axis.extent % (block[depth] * step);
    code.loop(0, axis.extent - left, blockOf(block[depth]), block[depth] * step);
    if (left > 0) blockOf(left / step)(axis.extent - left);
  }

  visit(0, [{ offsets: [0, 0, 0], moves: product.bounds.map(() => 0) }]);
}

function writeSlabs(code: Code, product: Product, pointers: readonly Expression[], nest: Nest): void {
  const { slab, sums } = nest;
  writeNest(code, product, pointers, nest, slab ? [0, slab] : undefined);
  if (!slab) return;
  const { extent } = sums[0];
  const addSlab = (from: Value): void =>
    writeNest(code, { ...product, accumulate: true }, pointers, nest, [
      from,
      code.hold(min(code.hold(add(from, slab)), extent)),
    ]);
  code.loop(slab, extent, addSlab, slab);
}

/** Writes the body of a product: blocks of the result are summed in registers. `pointers` holds its three arrays. */
export function writeProduct(code: Code, product: Product, pointers: readonly Expression[], target: CpuTarget): void {
  const nest = chooseNest(product, target);
  const { vectorAxis: axis, width, kept, block } = nest;
  // What is left of the vector axis is a product of its own, with narrower vectors or a block that suits it better.
  const left = axis ? axis.extent % (width * (block[kept.indexOf(axis)] ?? 1)) : 0;
  if (!axis || left === 0) return writeSlabs(code, product, pointers, nest);
  const withAxis = (own: ProductAxis): Product => ({
    ...product,
    axes: product.axes.with(product.axes.indexOf(axis), own),
  });
  const whole = { ...axis, extent: axis.extent - left };
  writeProduct(code, withAxis(whole), pointers, target);
  writeProduct(
    code,
    { ...withAxis({ ...axis, extent: left }), accumulate: product.accumulate || isSummed(axis) },
    pointers.map((pointer, i) => code.hold(advance(pointer, whole.extent * axis.strides[i]))),
    target,
  );
}
