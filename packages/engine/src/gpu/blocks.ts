import { range, sizeOf } from '../graph/shape.js';
import { float, fma, type Expression } from '../kernel/expression.js';
import { pitchOf, type Blocks, type Side } from './block-shape.js';
import type { Frame } from './frame.js';
import { divide, fixed, inside, total, type Guard, type Index } from './indices.js';
import type { Chain } from './levels.js';
import { extentsOf, offsetAlong, runsAlong, type Nest, type Sum } from './sums.js';
import { THREADS } from './target.js';
import { finishElement } from './terms.js';

const lengthOf = ({ threads, cells }: Side): number => threads * cells;

export const workspaceOf = ({ sides, step }: Blocks): number =>
  step * (pitchOf(lengthOf(sides[0])) + pitchOf(lengthOf(sides[1])));

/** Where in its block a thread's cell lies. Cells come in runs of four, which one load from shared memory fills. */
function cellAt({ threads, cells }: Side, thread: Index, cell: number): Index {
  const run = Math.min(4, cells);
  return total([thread, run], (cell - (cell % run)) * threads + (cell % run));
}

/**
 * Writes a product or a convolution as a product of matrices that are never built: a workgroup copies a slice of each
 * factor into shared memory, and each thread adds it into a few cells in registers while the next slice is on its way.
 */
export function writeBlocks(frame: Frame, chain: Chain, sum: Sum, plan: Blocks, group: Index): void {
  const { code, workspace } = frame;
  const { shape, writes, bounds } = sum.kernel;
  const { sides, step, parts } = plan;
  const depth = sizeOf(extentsOf(shape, sum.summed));
  const passes = Math.ceil(depth / step / parts);
  const [rowsOfBlocks, column] = divide(group, Math.ceil(sides[1].count / lengthOf(sides[1])));
  const [matrices, row] = divide(rowsOfBlocks, Math.ceil(sides[0].count / lengthOf(sides[0])));
  const [part, matrix] = divide(matrices, sizeOf(extentsOf(shape, plan.batch)));
  const corner = [row, column].map((block, i) => total([block, lengthOf(sides[i])]));
  const threadAt = divide(frame.thread, sides[1].threads);

  const staged = (side: number, along: Index, term: Index): Index =>
    total(side * step * pitchOf(lengthOf(sides[0])), [term, pitchOf(lengthOf(sides[side]))], along);

  /** `Σ i · strides` at an index of each of two groups of axes. */
  const offsetOf = (strides: readonly number[], ...at: (readonly [Index, readonly number[]])[]): Index =>
    total(...[[matrix, plan.batch] as const, ...at].map(([flat, axes]) => offsetAlong(flat, shape, axes, strides)));

  const meets = (own: Nest['bounds'], ...at: (readonly [Index, readonly number[]])[]): Guard =>
    own.flatMap(({ start, extent, moves }) => inside(total(start, offsetOf(moves, ...at)), extent));

  // What this thread copies of each slice. Neighbouring threads take neighbouring elements of device memory.
  const copies = sides.flatMap((side, i) => {
    const length = lengthOf(side);
    const termsFirst = runsAlong(shape, side.access.strides, sum.summed);
    return range(Math.ceil((length * step) / THREADS)).map((turn) => {
      const flat = total(frame.thread, turn * THREADS);
      const [along, term] = termsFirst ? divide(flat, step) : divide(flat, length).toReversed();
      return {
        side,
        position: total(corner[i], along),
        term,
        into: staged(i, along, term),
        guard: inside(flat, length * step),
      };
    });
  });

  const fetch = (pass: Index): Expression[] =>
    copies.map(({ side, position, term, guard }) => {
      const k = total([part, passes * step], [pass, step], term);
      const at = [[position, side.axes] as const, [k, sum.summed] as const];
      const all = [...guard, ...inside(position, side.count), ...inside(k, depth), ...meets(side.bounds, ...at)];
      return frame.read(sum.operands[side.access.operand], offsetOf(side.access.strides, ...at), all);
    });

  const totals = range(sides[0].cells).map(() => range(sides[1].cells).map(() => code.variable(float(0))));
  const slice = fetch(fixed(0)).map((value) => code.variable(value));
  frame.count(passes, (pass) => {
    copies.forEach(({ into, guard }, i) => frame.write(workspace, into, slice[i], guard));
    frame.sync();
    const next = total(pass, 1);
    frame.when(inside(next, passes), () => fetch(next).forEach((value, i) => code.assign(slice[i], value)));
    for (const term of range(step)) {
      const [a, b] = sides.map((side, i) =>
        range(side.cells).map((cell) => frame.read(workspace, staged(i, cellAt(side, threadAt[i], cell), fixed(term)))),
      );
      totals.forEach((cells, m) => cells.forEach((cell, n) => code.assign(cell, fma(a[m], b[n], cell))));
    }
    if (passes > 1) frame.sync();
  });

  const { operand } = sum.result;
  const ofResult = bounds.filter(({ moves }) => sum.summed.every((axis) => moves[axis] === 0));
  totals.forEach((cells, m) => {
    cells.forEach((cell, n) => {
      const at = [m, n].map((own, i) => [total(corner[i], cellAt(sides[i], threadAt[i], own)), sides[i].axes] as const);
      const guard = [...at.flatMap(([position], i) => inside(position, sides[i].count)), ...meets(ofResult, ...at)];
      const element = total([part, operand.buffer.size / parts], operand.offset, offsetOf(writes[0].strides, ...at));
      finishElement(frame, chain, element, guard, cell);
    });
    if (((m + 1) * cells.length) % 16 === 0) frame.flush();
  });
  frame.flush();
}
