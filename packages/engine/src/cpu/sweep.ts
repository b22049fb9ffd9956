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
import { FUNCTIONS } from '../kernel/functions.js';
import type { Code } from '../kernel/routine.js';
import type { Access, Sweep, Term } from '../lower/kernel.js';
import type { CpuTarget } from './target.js';

type Walker = Access | Extract<Term, { kind: 'index' }>;

/** One loop of a sweep, and how far each access moves along it. */
interface Axis {
  readonly extent: number;
  readonly isRows: boolean;
  readonly strides: ReadonlyMap<Walker, number>;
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
  return sorted.reduce<Axis[]>((axes, inner) => {
    const outer = axes.at(-1);
    const runsOn = (own: Walker): boolean => strideOf(own, outer) === strideOf(own, inner) * inner.extent;
    if (!outer || outer.isRows || inner.isRows || !walkers.every(runsOn)) return [...axes, inner];
    return axes.with(-1, { ...inner, extent: outer.extent * inner.extent });
  }, []);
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

  function pointerOf(access: Access, values: readonly Expression[]): Expression {
    const pointer = advance(pointers[access.operand], positionOf(access));
    if (!access.lookup) return code.hold(pointer);
    const { position, extent, stride } = access.lookup;
    const clamped = toInt(min(max(values[position], 0), extent - 1));
    // Past 2²⁴, `extent − 1` may have been rounded up.
    return code.hold(
      advance(pointer, affine(0, [[extent > 2 ** 24 ? min(code.hold(clamped), extent - 1) : clamped, stride]])),
    );
  }

  /** The terms at the current indices. One that is the same in every lane stays a scalar. */
  function evaluate(lanes: number): Expression[] {
    const values: Expression[] = [];
    const compute = (term: Term): Expression => {
      if (term.kind === 'number') return float(term.value);
      if (term.kind === 'apply') {
        const [a, b, c] = term.args.map((arg) => values[arg]);
        return FUNCTIONS[term.fn](code, a, b, c);
      }
      const step = strideOf(term, inner);
      const own = range(step === 0 ? 1 : lanes);
      if (term.kind === 'index')
        return fma(vector(own.map((lane) => float(lane))), step, toFloat(int(positionOf(term, term.offset))));
      const pointer = pointerOf(term, values);
      return step === 1 ? load(pointer, 0, lanes) : vector(own.map((lane) => load(pointer, lane * step)));
    };
    for (const term of sweep.terms) values.push(code.hold(compute(term)));
    return values;
  }

  function emit(write: Sweep['writes'][number], values: readonly Expression[], value: Expression): void {
    const pointer = pointerOf(write, values);
    code.store(pointer, 0, write.accumulate ? add(value, load(pointer, 0, value.type.lanes)) : value);
  }

  /** Loops over `loops`; the innermost axis of the sweep goes by whole vectors and then by what is left. */
  function nest([axis, ...rest]: readonly Axis[], lanes: number, body: (lanes: number) => void): void {
    if (!axis) return body(lanes);
    const whole = axis === inner ? axis.extent - (axis.extent % width) : axis.extent;
    const visit = (own: number) => (index: Value) => {
      indices.set(axis, index);
      nest(rest, own, body);
      indices.delete(axis);
    };
    code.loop(0, axis.isRows ? rows : whole, visit(axis === inner ? width : lanes), axis === inner ? width : 1);
    code.loop(whole, axis.extent, visit(1));
  }

  if (!sweep.reduce) {
    return nest(axes, 1, (lanes) => {
      const values = evaluate(lanes);
      for (const write of sweep.writes) emit(write, values, widen(values[write.value], lanes));
    });
  }

  const [write] = sweep.writes;
  const [combine, neutral] = sweep.reduce === 'sum' ? [add, 0] : [max, -Infinity];
  const [kept, summed] = [false, true].map((wanted) => axes.filter((axis) => (strideOf(write, axis) === 0) === wanted));
  const acrossLanes = !!inner && summed.includes(inner);
  nest(kept, 1, (keptLanes) => {
    const totals = new Map(
      [...new Set(acrossLanes ? [width, 1] : [keptLanes])].map((own) => [own, code.variable(float(neutral, own))]),
    );
    nest(summed, keptLanes, (lanes) => {
      const total = totals.get(lanes)!;
      code.assign(total, combine(evaluate(lanes)[write.value], total));
    });
    const parts = [...totals.values()].map((total) => (acrossLanes ? foldLanes(code, total, combine) : total));
    emit(
      write,
      [],
      parts.reduce((a, b) => combine(a, b)),
    );
  });
}
