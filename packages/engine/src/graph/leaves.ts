import { checkOperation } from './check.js';
import type { Node, Operand, Operation } from './node.js';
import type { Shape } from './shape.js';

let nextId = 0;

/** The one way to make a node, so that every node has been checked. */
export function makeNode(operation: Operation, inputs: readonly Node[], shape: Shape): Node {
  checkOperation(
    operation,
    inputs.map((input) => input.shape),
    shape,
  );
  return { ...operation, id: nextId++, inputs, shape };
}

/** An array whose values are supplied later. On a device it is resident, and starts as zeros. */
export const variable = (shape: Shape, name = ''): Node => makeNode({ op: 'variable', name }, [], shape);

/** A copy of `values`, in row-major order. */
export const constant = (values: ArrayLike<number>, shape: Shape = [values.length]): Node =>
  makeNode({ op: 'constant', values: Float64Array.from(values) }, [], shape);

/** `[0, 1, …, count − 1]`. */
export const iota = (count: number): Node => makeNode({ op: 'iota' }, [], [count]);

export const asNode = (x: Operand): Node => (typeof x === 'number' ? constant([x], []) : x);

/** The number that fills `x`, if `x` is a broadcast constant. */
export function uniformValue(x: Node): number | undefined {
  if (x.op === 'view' || x.op === 'reshape') return uniformValue(x.inputs[0]);
  return x.op === 'constant' && x.values.length === 1 ? x.values[0] : undefined;
}
