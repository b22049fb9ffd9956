import { range } from '../graph/shape.js';
import {
  add,
  advance,
  affine,
  float,
  fma,
  int,
  load,
  max,
  min,
  shuffle,
  toFloat,
  toInt,
  vector,
  widen,
  type Expression,
  type Value,
} from '../kernel/expression.js';
import { FUNCTIONS, isCostly } from '../kernel/functions.js';
import type { Code } from '../kernel/routine.js';
import type { Access, Sweep, Term, Write } from '../lower/kernel.js';
import { LINE } from '../lower/memory.js';
import type { CpuTarget } from './target.js';

type Walker = Access | Extract<Term, { kind: 'index' }>;

/** One loop of a sweep, and how far each access moves along it. */
interface Axis {
  readonly extent: number;
  readonly isRows: boolean;
  readonly strides: ReadonlyMap<Walker, number>;
}

/** One vector's worth of a pass through the innermost loop. */
interface Part {
  readonly lanes: number;
  readonly shift: number;
}

const strideOf = (walker: Walker, axis: Axis | undefined): number => axis?.strides.get(walker) ?? 0;

/** The loops of a sweep in memory order, outermost first, with those that run on from one another joined. */
function axesOf({ shape, terms, writes, reduce, rowAxis }: Sweep): Axis[] {
  const reads = terms.filter((term) => term.kind === 'read');
  const walkers: Walker[] = [...writes, ...reads, ...terms.filter((term) => term.kind === 'index')];
  const coverage = ({ strides }: Walker): number => strides.filter((stride) => stride !== 0).length;
  const leader = reduce
    ? reads.reduce<Walker>((best, own) => (coverage(own) > coverage(best) ? own : best), writes[0])
    : writes[0];
  const rank = (axis: Axis): number => Math.abs(strideOf(leader, axis)) || Infinity;
  const sorted = shape
    .map((extent, i): Axis => ({
      extent,
      isRows: i === rowAxis,
      strides: new Map(walkers.map((own) => [own, own.strides[i]])),
    }))
    .filter((axis) => axis.extent > 1)
    .sort((a, b) => (rank(a) === rank(b) ? 0 : rank(b) - rank(a)));
  const joined = sorted.reduce<Axis[]>((axes, inner) => {
    const outer = axes.at(-1);
    const runsOn = (own: Walker): boolean => strideOf(own, outer) === strideOf(own, inner) * inner.extent;
    if (!outer || outer.isRows || inner.isRows || !walkers.every(runsOn)) return [...axes, inner];
    return axes.with(-1, { ...inner, extent: outer.extent * inner.extent });
  }, []);
  return reduce || reads.length !== 1 ? joined : blocked(joined, reads[0]);
}

/** A transposition takes a whole cache line of its source at a time, as the next visit may find that line gone. */
function blocked(axes: readonly Axis[], source: Walker): Axis[] {
  const along = axes.findIndex((axis) => strideOf(source, axis) === 1 && axis.extent % LINE === 0 && !axis.isRows);
  if (along < 0 || along === axes.length - 1 || strideOf(source, axes.at(-1)) === 0) return [...axes];
  const axis = axes[along];
  const strides = new Map([...axis.strides].map(([walker, stride]) => [walker, stride * LINE]));
  return [...axes.with(along, { ...axis, extent: axis.extent / LINE, strides }), { ...axis, extent: LINE }];
}

/** Whether vectors can run along `axis`: results lie side by side there, and every lane looks up the same position. */
function canVectorise({ terms, writes, reduce }: Sweep, axis: Axis): boolean {
  const varies: boolean[] = [];
  for (const term of terms) {
    if (term.kind === 'read' && term.lookup && varies[term.lookup.position]) return false;
    varies.push(
      term.kind === 'apply'
        ? term.args.some((arg) => varies[arg])
        : term.kind !== 'number' && strideOf(term, axis) !== 0,
    );
  }
  const fits = (write: Access): boolean =>
    !varies[write.lookup?.position ?? -1] && (strideOf(write, axis) === 1 || (!!reduce && strideOf(write, axis) === 0));
  return !axis.isRows && writes.every(fits);
}

/** Combines the lanes of `x` by halves. */
export function foldLanes(code: Code, x: Expression, combine: typeof add, downTo = 1): Expression {
  const { lanes } = x.type;
  if (lanes <= downTo) return x;
  const held = code.hold(x);
  const lanesOf = (indices: number[]): Expression => shuffle([held], indices);
  if (lanes > 4) {
    const half = range(lanes / 2);
    return foldLanes(code, combine(lanesOf(half), lanesOf(half.map((i) => i + lanes / 2))), combine, downTo);
  }
  const pairs = code.hold(combine(held, lanesOf([2, 3, 0, 1])));
  return combine(shuffle([pairs], [0]), shuffle([pairs], [1]));
}

/** Writes the body of a sweep. `pointers` holds its operands, and `rows` the tile's count of real rows. */
export function writeSweep(
  code: Code,
  sweep: Sweep,
  pointers: readonly Expression[],
  rows: Value,
  target: CpuTarget,
): void {
  const axes = axesOf(sweep);
  const inner = axes.at(-1);
  const width = inner && canVectorise(sweep, inner) ? (target.widths.find((own) => own <= inner.extent) ?? 1) : 1;
  const indices = new Map<Axis, Value>();
  const positionOf = (walker: Walker, start = 0): Value =>
    affine(
      start,
      [...indices].map(([axis, index]) => [index, strideOf(walker, axis)]),
    );

  /** Several vectors to a pass share their addresses and the cost of looping, and give a sum independent chains. */
  const isLight = sweep.terms.length <= 12 && sweep.terms.every((term) => term.kind !== 'apply' || !isCostly(term.fn));
  const passes = inner && !inner.isRows ? Math.floor(inner.extent / width) : 1;
  const unroll = isLight ? ([4, 3, 2].find((own) => passes % own === 0) ?? (passes > 16 ? 4 : 1)) : 1;
  let bases = new Map<Access, Expression>();

  /** The address of an access, as a pointer and a constant offset, `shift` places further along the innermost axis. */
  function addressOf(access: Access, values: readonly Expression[], shift: number): [Expression, number] {
    const base = bases.get(access) ?? code.hold(advance(pointers[access.operand], positionOf(access)));
    bases.set(access, base);
    const offset = shift * strideOf(access, inner);
    if (!access.lookup) return [base, offset];
    const { position, extent, stride } = access.lookup;
    const clamped = toInt(min(max(values[position], 0), extent - 1));
    // Past 2²⁴, `extent − 1` may have been rounded up.
    const entry = extent > 2 ** 24 ? min(code.hold(clamped), extent - 1) : clamped;
    return [code.hold(advance(base, affine(0, [[entry, stride]]))), offset];
  }

  /** The terms at the current indices. One that is the same in every lane stays a scalar. */
  function evaluate({ lanes, shift }: Part): Expression[] {
    const values: Expression[] = [];
    const compute = (term: Term): Expression => {
      if (term.kind === 'number') return float(term.value);
      if (term.kind === 'apply') {
        const [a, b, c] = term.args.map((arg) => values[arg]);
        return FUNCTIONS[term.fn](code, a, b, c);
      }
      const step = strideOf(term, inner);
      const own = range(step === 0 ? 1 : lanes);
      if (term.kind === 'index') {
        return fma(vector(own.map((lane) => float(shift + lane))), step, toFloat(int(positionOf(term, term.offset))));
      }
      const [pointer, offset] = addressOf(term, values, shift);
      return step === 1 ? load(pointer, offset, lanes) : vector(own.map((lane) => load(pointer, offset + lane * step)));
    };
    for (const term of sweep.terms) values.push(code.hold(compute(term)));
    return values;
  }

  function emit(write: Write, values: readonly Expression[], value: Expression, shift: number): void {
    const [pointer, offset] = addressOf(write, values, shift);
    code.store(pointer, offset, write.accumulate ? add(value, load(pointer, offset, value.type.lanes)) : value);
  }

  const partsOf = (count: number, lanes: number): Part[] => range(count).map((i) => ({ lanes, shift: i * lanes }));

  /** Loops over `loops`. The innermost axis of the sweep goes by groups of vectors, by vectors, and then one by one. */
  function nest(
    [axis, ...rest]: readonly Axis[],
    parts: readonly Part[],
    body: (parts: readonly Part[]) => void,
  ): void {
    if (!axis) {
      bases = new Map();
      return body(parts);
    }
    const visit = (own: readonly Part[]) => (index: Value) => {
      indices.set(axis, index);
      nest(rest, own, body);
      indices.delete(axis);
    };
    if (axis.isRows || axis !== inner) return code.loop(0, axis.isRows ? rows : axis.extent, visit(parts));
    let from = 0;
    for (const [count, lanes] of [
      [unroll, width],
      [1, width],
      [1, 1],
    ]) {
      const to = axis.extent - ((axis.extent - from) % (count * lanes));
      code.loop(from, to, visit(partsOf(count, lanes)), count * lanes);
      from = to;
    }
  }

  if (!sweep.reduce) {
    return nest(axes, partsOf(1, 1), (parts) => {
      for (const part of parts) {
        const values = evaluate(part);
        for (const write of sweep.writes) emit(write, values, widen(values[write.value], part.lanes), part.shift);
      }
    });
  }

  const [write] = sweep.writes;
  const [combine, neutral] = sweep.reduce === 'sum' ? [add, 0] : [max, -Infinity];
  const [kept, summed] = [false, true].map((wanted) => axes.filter((axis) => (strideOf(write, axis) === 0) === wanted));
  const acrossLanes = !!inner && summed.includes(inner);
  nest(kept, partsOf(1, 1), (keptParts) => {
    const all = acrossLanes ? partsOf(unroll, width) : keptParts;
    const totals = all.map(({ lanes }) => code.variable(float(neutral, lanes)));
    const leftover = acrossLanes && inner.extent % width !== 0 ? [code.variable(float(neutral))] : [];
    nest(summed, keptParts, (parts) => {
      parts.forEach((part, i) => {
        const total = part.lanes === all[i].lanes ? totals[i] : leftover[0];
        code.assign(total, combine(evaluate(part)[write.value], total));
      });
    });
    bases = new Map();
    const merge = (values: readonly Expression[]): Expression => values.reduce((a, b) => code.hold(combine(a, b)));
    if (acrossLanes) emit(write, [], merge([foldLanes(code, merge(totals), combine), ...leftover]), 0);
    else keptParts.forEach(({ shift }, i) => emit(write, [], totals[i], shift));
  });
}
