/**
 * The values of the kernel language. A pointer addresses float32 elements and always derives from one parameter, so
 * that a target without pointers can print it as a binding and an index. Masks come only from comparisons.
 */
export interface Type {
  readonly scalar: 'f32' | 'i32' | 'mask' | 'pointer';
  readonly lanes: number;
}

export const INT: Type = { scalar: 'i32', lanes: 1 };
export const POINTER: Type = { scalar: 'pointer', lanes: 1 };

/** What a printer must spell. Everything else, `exp` included, is written in the language itself. */
export type Primitive =
  | 'add'
  | 'sub'
  | 'mul'
  /** Of integers, only for scalars that are not negative. */
  | 'div'
  /** `a · b + c`, fused where the target can. */
  | 'fma'
  | 'sqrt'
  /** `a < b ? a : b`, and `max` likewise. */
  | 'min'
  | 'max'
  | 'and'
  | 'xor'
  /** By a literal count. The right shift brings in zeros. */
  | 'shiftLeft'
  | 'shiftRight'
  | 'less'
  | 'lessEqual'
  | 'equal'
  | 'select'
  /** Truncates a float that is in range. */
  | 'toInt'
  | 'toFloat'
  | 'bits'
  | 'fromBits'
  /** Repeats a scalar in every lane. */
  | 'splat'
  /** One scalar for each lane. */
  | 'vector'
  /** A pointer moved by some elements. */
  | 'advance'
  /** Nanoseconds, wrapping round. */
  | 'clock'
  /** Only on a GPU: see workgroup.ts. */
  | ('below' | 'exp' | 'floor' | 'exchange' | 'agree');

export interface Local {
  readonly kind: 'local';
  readonly type: Type;
  readonly name: string;
}

export type Expression =
  | Local
  | { readonly kind: 'literal'; readonly type: Type; readonly value: number }
  /** `pointer` must itself lie inside memory, so that `offset` can be part of the instruction. */
  | { readonly kind: 'load'; readonly type: Type; readonly pointer: Expression; readonly offset: number }
  | { readonly kind: 'apply'; readonly type: Type; readonly op: Primitive; readonly args: readonly Expression[] }
  /** Chosen lanes of one vector, or of two laid end to end. One lane is a scalar. */
  | { readonly kind: 'shuffle'; readonly type: Type; readonly args: readonly Expression[]; readonly lanes: number[] };

/** An expression, or a number that takes the type of the operands beside it. */
export type Value = Expression | number;

const literal = (value: number, type: Type): Expression => ({ kind: 'literal', type, value });

export const float = (value: number, lanes = 1): Expression => literal(value, { scalar: 'f32', lanes });

export const int = (value: Value): Expression => (typeof value === 'number' ? literal(value, INT) : value);

export const load = (pointer: Expression, offset = 0, lanes = 1): Expression => ({
  kind: 'load',
  type: { scalar: 'f32', lanes },
  pointer,
  offset,
});

export const apply = (op: Primitive, type: Type, args: readonly Expression[]): Expression => ({
  kind: 'apply',
  type,
  op,
  args,
});

/** `x` in every one of `lanes`, if it is not a vector already. */
export function widen(x: Expression, lanes: number): Expression {
  if (x.type.lanes === lanes) return x;
  const type = { scalar: x.type.scalar, lanes };
  return x.kind === 'literal' ? literal(x.value, type) : apply('splat', type, [x]);
}

/** Brings operands to one type: that of the expressions among them, at the widest of their widths. */
function unify(values: readonly Value[], atLeast = 1): Expression[] {
  const typed = values.filter((value) => typeof value !== 'number');
  const lanes = Math.max(atLeast, ...typed.map(({ type }) => type.lanes));
  const scalar = typed[0]?.type.scalar ?? 'f32';
  return values.map((value) => (typeof value === 'number' ? literal(value, { scalar, lanes }) : widen(value, lanes)));
}

const operator =
  (op: Primitive, result?: Type['scalar']) =>
  (...values: Value[]): Expression => {
    const args = unify(values);
    return apply(op, { scalar: result ?? args[0].type.scalar, lanes: args[0].type.lanes }, args);
  };

export const add = operator('add');
export const sub = operator('sub');
export const mul = operator('mul');
export const div = operator('div');
export const fma = operator('fma');
export const sqrt = operator('sqrt');
export const min = operator('min');
export const max = operator('max');
export const and = operator('and');
export const xor = operator('xor');
export const less = operator('less', 'mask');
export const lessEqual = operator('lessEqual', 'mask');
export const equal = operator('equal', 'mask');
export const toInt = operator('toInt', 'i32');
export const toFloat = operator('toFloat', 'f32');
export const bits = operator('bits', 'i32');
export const fromBits = operator('fromBits', 'f32');

export const shiftLeft = (x: Expression, count: number): Expression => apply('shiftLeft', x.type, [x, int(count)]);

export const shiftRight = (x: Expression, count: number): Expression => apply('shiftRight', x.type, [x, int(count)]);

/** A vector mask chooses lane by lane; a scalar one chooses a whole value. */
export function select(mask: Expression, yes: Value, no: Value): Expression {
  const choices = unify([yes, no], mask.type.lanes);
  return apply('select', choices[0].type, [mask, ...choices]);
}

export const vector = (lanes: readonly Expression[]): Expression =>
  lanes.length === 1 ? lanes[0] : apply('vector', { scalar: 'f32', lanes: lanes.length }, lanes);

export const shuffle = (args: readonly Expression[], lanes: number[]): Expression => ({
  kind: 'shuffle',
  type: { scalar: 'f32', lanes: lanes.length },
  args,
  lanes,
});

export const clock = (): Expression => apply('clock', INT, []);

/** `start + Σ index · step`, in integers, with the constant parts worked out. */
export function affine(start: number, terms: readonly (readonly [index: Value, step: number])[]): Value {
  const constant = terms.reduce(
    (total, [index, step]) => total + (typeof index === 'number' ? index * step : 0),
    start,
  );
  const parts = terms.flatMap(([index, step]) =>
    typeof index === 'number' || step === 0 ? [] : [step === 1 ? index : mul(index, step)],
  );
  if (parts.length === 0) return constant;
  const varying = parts.reduce((total, part) => add(total, part));
  return constant === 0 ? varying : add(varying, constant);
}

export const advance = (pointer: Expression, elements: Value): Expression =>
  elements === 0 ? pointer : apply('advance', POINTER, [pointer, int(elements)]);
