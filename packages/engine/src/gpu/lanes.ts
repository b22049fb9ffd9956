import { range, sizeOf } from '../graph/shape.js';
import { add, float, fma, max, select, type Expression } from '../kernel/expression.js';
import { exchange } from '../kernel/workgroup.js';
import type { Frame } from './frame.js';
import { divide, fixed, inside, total, type Guard, type Index } from './indices.js';
import type { Chain } from './levels.js';
import { extentsOf, offsetAlong, type Lanes, type Nest, type Sum } from './sums.js';
import { THREADS, type GpuTarget } from './target.js';
import { evaluateTerms, finishElement, indexOf, type Point } from './terms.js';

const ALONE: Lanes = { kind: 'lanes', lanes: 1, areNeighbours: false, parts: 1 };

const lanesOf = ({ head }: Chain): Lanes => (head?.sharing.kind === 'lanes' ? head.sharing : ALONE);

/** How many elements a chain works out. */
export const itemsOf = ({ head, tail }: Chain): number =>
  sizeOf(head ? extentsOf(head.kernel.shape, head.kept) : tail[0].kernel.shape);

const canExchange = ({ lanes, areNeighbours }: Lanes, target: GpuTarget): boolean =>
  lanes === 1 || (areNeighbours && lanes <= target.warp);

/** Whether the threads of a chain pass values through the workspace, a float each. */
export const needsWorkspace = (chain: Chain, target: GpuTarget): boolean => !canExchange(lanesOf(chain), target);

/** Combines `x` over the lanes of each item. Lane 0 gets the answer, always by the same steps. */
function acrossLanes(frame: Frame, plan: Lanes, x: Expression, combine: typeof add, slot: Index, lane: Index) {
  const { code, workspace } = frame;
  if (canExchange(plan, frame.target)) {
    for (let distance = plan.lanes / 2; distance >= 1; distance /= 2) {
      x = code.hold(combine(code.hold(exchange(x, distance)), x));
    }
    return x;
  }
  const [perSlot, perLane] = plan.areNeighbours ? [plan.lanes, 1] : [1, THREADS / plan.lanes];
  for (let left = plan.lanes; left > 1; left /= 16) {
    const next = Math.max(1, left / 16);
    frame.write(workspace, frame.thread, x);
    frame.sync();
    const first = total([slot, perSlot], [divide(lane, next)[1], perLane]);
    const values = range(left / next).map((i) => frame.read(workspace, total(first, i * next * perLane)));
    x = values.reduce((all, own) => code.hold(combine(own, all)));
    if (next > 1) frame.sync();
  }
  return x;
}

const isSummed = ({ summed }: Sum, { moves }: Nest['bounds'][number]): boolean =>
  summed.some((axis) => moves[axis] !== 0);

/** The point of a nest at one element of the result and one term of its sum. */
function pointAt(sum: Sum, item: Index, term: Index | undefined, guard: Guard): Point {
  const { shape, bounds } = sum.kernel;
  const offset = (strides: readonly number[]): Index =>
    total(offsetAlong(item, shape, sum.kept, strides), term ? offsetAlong(term, shape, sum.summed, strides) : 0);
  const own = bounds.filter((bound) => term ?? !isSummed(sum, bound));
  const met = own.flatMap(({ start, extent, moves }) => inside(total(start, offset(moves)), extent));
  return { offset, guard: [...guard, ...met] };
}

interface Item {
  readonly index: Index;
  readonly guard: Guard;
}

/** This lane's share of the sum of each item. */
function partialSums(frame: Frame, sum: Sum, items: readonly Item[], lane: Index, part: Index, inLoop: boolean) {
  const { code } = frame;
  const { shape, terms, writes, reduce } = sum.kernel;
  const { lanes, parts } = sum.sharing as Lanes;
  const depth = sizeOf(extentsOf(shape, sum.summed));
  const share = Math.ceil(depth / lanes / parts);
  // A loop's sums are written out in full, as only then can their weights stay in registers.
  const unrolled = share * terms.length <= (inLoop ? 400 : 48) ? share : terms.length <= 12 ? 8 : 2;
  const passes = Math.ceil(share / unrolled);
  const run = inLoop && unrolled % 4 === 0 ? 4 : 1;
  const last = terms[writes[0].value];
  const isProduct = reduce === 'sum' && terms.length === 3 && last.kind === 'apply' && last.fn === 'mul';
  const isPlain = isProduct && terms.slice(0, 2).every(({ kind }) => kind === 'read');
  const [combine, neutral] = reduce === 'sum' ? [add, 0] : [max, -Infinity];
  const totals = items.map(() => code.variable(float(neutral)));

  function addTerm(term: Index, { index, guard }: Item, i: number): void {
    const point = pointAt(sum, index, term, [...guard, ...inside(term, depth)]);
    const values = evaluateTerms(frame, isPlain ? terms.slice(0, 2) : terms, sum.operands, point);
    if (isPlain) return code.assign(totals[i], fma(values[last.args[0]], values[last.args[1]], totals[i]));
    const [mask, value] = [frame.mask(point.guard), values[writes[0].value]];
    code.assign(totals[i], combine(mask ? code.hold(select(mask, value, neutral)) : value, totals[i]));
  }

  frame.when(items[0].guard, () =>
    frame.count(passes, (pass) => {
      const first = total([part, passes * unrolled * lanes], [pass, unrolled * lanes], [lane, run]);
      for (const i of range(unrolled)) {
        items.forEach((item, at) => addTerm(total(first, (i - (i % run)) * lanes + (i % run)), item, at));
      }
    }),
  );
  return totals;
}

/** Makes, one after another, all the additions of a scatter that might meet at one element. */
function scatterInOrder(frame: Frame, sum: Sum, { index, guard }: Item): void {
  const { shape, terms, writes } = sum.kernel;
  frame.when(guard, () =>
    frame.count(sizeOf(extentsOf(shape, sum.summed)), (term) => {
      const point = pointAt(sum, index, term, []);
      const values = evaluateTerms(frame, terms, sum.operands, point);
      frame.write(sum.result.operand, indexOf(frame, writes[0], point, values), values[writes[0].value], [], true);
    }),
  );
}

/** Elements that a thread works on at once, so that their loads overlap. */
const AT_ONCE = 4;
/** In a loop, which has one workgroup to hide its waits with: the most that are written out, with registers of their own. */
const MOST_AT_ONCE = { sums: 8, sweeps: 16 };

/** How the items of a chain are dealt out: to workgroups, each of which takes `passes` times `atOnce` rounds. */
export function dealOf(
  chain: Chain,
  target: GpuTarget,
  inLoop: boolean,
): Record<'groups' | 'passes' | 'atOnce', number> {
  const { lanes, parts } = lanesOf(chain);
  const rounds = Math.ceil((itemsOf(chain) * lanes) / THREADS);
  if (inLoop) {
    const most = MOST_AT_ONCE[chain.head ? 'sums' : 'sweeps'];
    const atOnce = rounds <= most ? rounds : most / 2;
    return { groups: 1, passes: Math.ceil(rounds / atOnce), atOnce };
  }
  const atOnce = !chain.head && rounds >= 8 * AT_ONCE * target.cores ? AT_ONCE : 1;
  return { groups: parts * Math.ceil(rounds / atOnce), passes: 1, atOnce };
}

/** Writes a chain in which each element has threads of its own. In a loop, `group` is undefined. */
export function writeLanes(frame: Frame, chain: Chain, group: Index | undefined, thread = frame.thread): void {
  const { head } = chain;
  const plan = lanesOf(chain);
  const { groups, passes, atOnce } = dealOf(chain, frame.target, !group);
  const slots = THREADS / plan.lanes;
  const [slot, lane] = plan.areNeighbours ? divide(thread, plan.lanes) : divide(thread, slots).toReversed();
  const [part, block] = divide(group ?? fixed(0), groups / plan.parts);

  frame.count(passes, (pass) => {
    const items = range(atOnce).map((round): Item => {
      const index = total([total(block, pass), atOnce * slots], round * slots, slot);
      return { index, guard: inside(index, itemsOf(chain)) };
    });
    if (!head) {
      return frame.when(items[0].guard, () =>
        items.forEach((own) => finishElement(frame, chain, own.index, own.guard)),
      );
    }
    if (!head.kernel.reduce) return items.forEach((item) => scatterInOrder(frame, head, item));

    const combine = head.kernel.reduce === 'sum' ? add : max;
    const sums = partialSums(frame, head, items, lane, part, !group).map((partial, i) => {
      const whole = acrossLanes(frame, plan, partial, combine, slot, lane);
      if (needsWorkspace(chain, frame.target) && (i < atOnce - 1 || passes > 1)) frame.sync();
      return whole;
    });
    const { operand } = head.result;
    const start = total([part, operand.buffer.size / plan.parts], operand.offset);
    const isFirstLane = inside(lane, 1);
    frame.when([...isFirstLane, ...items[0].guard], () =>
      items.forEach((item, i) => {
        const { offset, guard } = pointAt(head, item.index, undefined, [...isFirstLane, ...item.guard]);
        finishElement(frame, chain, total(start, offset(head.kernel.writes[0].strides)), guard, sums[i]);
      }),
    );
  });
  frame.flush();
}
