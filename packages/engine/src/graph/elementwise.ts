import { broadcast } from './layout.js';
import { asNode, makeNode, uniformValue } from './leaves.js';
import type { Node, Operand, ScalarFunction } from './node.js';
import { broadcastShape } from './shape.js';

/** Applies an elementwise function, broadcasting its operands by NumPy's rules. */
export function map(fn: ScalarFunction, ...operands: readonly Operand[]): Node {
  const nodes = operands.map(asNode);
  const shape = broadcastShape(nodes.map((node) => node.shape));
  const inputs = nodes.map((node) => broadcast(node, shape));
  const neutral = fn === 'add' ? 0 : fn === 'mul' ? 1 : undefined;
  if (neutral !== undefined) {
    const idle = inputs.findIndex((input) => uniformValue(input) === neutral);
    if (idle >= 0) return inputs[1 - idle];
  }
  return makeNode({ op: 'map', fn }, inputs, shape);
}

const unary =
  (fn: ScalarFunction) =>
  (x: Operand): Node =>
    map(fn, x);

const binary =
  (fn: ScalarFunction) =>
  (a: Operand, b: Operand): Node =>
    map(fn, a, b);

export const abs = unary('abs');
export const exp = unary('exp');
export const floor = unary('floor');
export const neg = unary('neg');
export const sqrt = unary('sqrt');
export const stopGradient = unary('stop');
export const add = binary('add');
export const sub = binary('sub');
export const mul = binary('mul');
export const div = binary('div');
export const maximum = binary('max');
export const minimum = binary('min');
export const less = binary('less');
export const lessEqual = binary('lessEqual');
export const equal = binary('equal');

/** `yes` where `condition` is not 0, else `no`. The other value, even a NaN, has no effect. */
export const select = (condition: Operand, yes: Operand, no: Operand): Node => map('select', condition, yes, no);

export const not = (x: Operand): Node => equal(x, 0);

export const square = (x: Node): Node => mul(x, x);

export const sign = (x: Node): Node => sub(less(0, x), less(x, 0));

/** 1 where `x` is neither infinite nor NaN. */
export const finite = (x: Node): Node => less(abs(x), Infinity);

/** `a` to the power `b`. Small whole powers become products, which are exact and faster. */
export function pow(a: Operand, b: Operand): Node {
  const [base, exponent] = [asNode(a), asNode(b)];
  const n = uniformValue(exponent);
  if (n === undefined || !Number.isInteger(n) || Math.abs(n) > 16) return map('pow', base, exponent);
  const product = Array.from({ length: Math.abs(n) }, () => base).reduce(mul, asNode(1));
  return broadcast(n < 0 ? div(1, product) : product, broadcastShape([base.shape, exponent.shape]));
}
