import {
  add,
  div,
  float,
  fma,
  int,
  less,
  max,
  min,
  mul,
  select,
  sub,
  toFloat,
  toInt,
  type Expression,
} from '../kernel/expression.js';
import { FUNCTIONS } from '../kernel/functions.js';
import { hardware } from '../kernel/workgroup.js';
import { homeOf, type Access, type Buffer, type Operand, type Sweep } from '../lower/kernel.js';
import type { Frame } from './frame.js';
import { counted, offsetAt, total, type Guard, type Index } from './indices.js';
import type { Chain } from './levels.js';

/** The hardware's exponential is within a few units in the last place. Its logarithm and sine are not, in WGSL. */
const GPU_FUNCTIONS: typeof FUNCTIONS = {
  ...FUNCTIONS,
  exp: (_, x) => hardware('exp', x),
  floor: (_, x) => hardware('floor', x),
  sigmoid: (_, x) => div(1, add(1, hardware('exp', mul(x, -1)))),
  elu: (code, x) => {
    const series = code.hold(mul(x, fma(fma(fma(x, 1 / 24, 1 / 6), x, 1 / 2), x, 1)));
    const far = code.hold(sub(hardware('exp', min(0, x)), 1));
    return select(less(0, x), x, code.hold(select(less(-1 / 16, x), series, far)));
  },
};

/** One index of a sweep, as a thread sees it. */
export interface Point {
  /** `Σ index · strides` */
  readonly offset: (strides: readonly number[]) => Index;
  readonly guard: Guard;
  /** What earlier sweeps of the chain have made for this same element. */
  readonly made?: ReadonlyMap<Buffer, Expression>;
}

export function indexOf(frame: Frame, { strides, lookup }: Access, point: Point, values: readonly Expression[]): Index {
  if (!lookup) return point.offset(strides);
  const { position, extent, stride } = lookup;
  const rounded = frame.code.hold(toInt(min(frame.code.hold(max(values[position], 0)), extent - 1)));
  // Past 2²⁴, `extent − 1` may have been rounded up.
  const clamped = frame.code.variable(min(rounded, extent - 1));
  return total(point.offset(strides), [counted(clamped, extent), stride]);
}

/** The values of a sweep's terms at one point. */
export function evaluateTerms(
  frame: Frame,
  terms: Sweep['terms'],
  operands: readonly Operand[],
  point: Point,
): Expression[] {
  const { code } = frame;
  const values: Expression[] = [];
  for (const term of terms) {
    if (term.kind === 'read') {
      const operand = operands[term.operand];
      const made = point.made?.get(homeOf(operand.buffer));
      values.push(made ?? frame.read(operand, indexOf(frame, term, point, values), point.guard));
    } else if (term.kind === 'apply') {
      const [a, b, c] = term.args.map((arg) => values[arg]);
      values.push(code.hold(GPU_FUNCTIONS[term.fn](code, a, b, c)));
    } else if (term.kind === 'index') {
      values.push(code.hold(toFloat(int(frame.value(total(term.offset, point.offset(term.strides)))))));
    } else {
      // Even a number gets a local: WGSL refuses a constant expression that overflows or has no value.
      values.push(code.variable(float(term.value)));
    }
  }
  return values;
}

/** Takes one element of a chain to its end: stores the head's sum, if there is one, and runs the sweeps that follow. */
export function finishElement(frame: Frame, chain: Chain, element: Index, guard: Guard, sum?: Expression): void {
  const made = new Map<Buffer, Expression>();
  function put(operand: Operand, index: Index, value: Expression, accumulate: boolean): void {
    made.set(homeOf(operand.buffer), value);
    if (!chain.unread.has(operand.buffer)) frame.write(operand, index, value, guard, accumulate);
  }
  if (chain.head && sum) {
    const { operand, accumulate } = chain.head.result;
    put({ ...operand, offset: 0 }, element, sum, accumulate);
  }
  for (const { kernel, operands } of chain.tail) {
    const point = { offset: (strides: readonly number[]) => offsetAt(element, kernel.shape, strides), guard, made };
    const values = evaluateTerms(frame, kernel.terms, operands, point);
    for (const write of kernel.writes) {
      put(operands[write.operand], indexOf(frame, write, point, values), values[write.value], write.accumulate);
    }
  }
}
