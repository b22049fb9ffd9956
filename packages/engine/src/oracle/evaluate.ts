import { plainLoop, type PlainLoop } from '../graph/loop.js';
import type { Node } from '../graph/node.js';
import { sizeOf } from '../graph/shape.js';
import { ancestry, usersOf } from '../graph/walk.js';
import { applyOperation } from './operations.js';

type Values = Map<Node, Float64Array>;

function valueOf(values: Values, node: Node): Float64Array {
  const value = values.get(node) ?? applyOperation(node, []);
  values.set(node, value);
  return value;
}

function runLoop({ state, initial, next, captured, count, active, outputs }: PlainLoop, outer: Values): void {
  let current = compute(initial, outer);
  const results = outputs.map(({ result }) => new Float64Array(sizeOf(result.shape)));
  do {
    const values: Values = new Map(state.map((own, i) => [own, current[i]]));
    for (const [placeholder, source] of captured) values.set(placeholder, valueOf(outer, source));
    const made = compute([...outputs.map(({ value }) => value), ...next], values);
    outputs.forEach(({ kind }, i) => {
      if (kind === 'sum') made[i].forEach((term, at) => (results[i][at] += term));
      if (kind !== 'tape') return;
      valueOf(values, count).forEach((slot, row, { length }) => {
        const width = made[i].length / length;
        results[i].set(made[i].subarray(row * width, (row + 1) * width), (slot * length + row) * width);
      });
    });
    current = made.slice(outputs.length);
  } while (current[state.indexOf(active)].some((flag) => flag !== 0));
  outputs.forEach(({ result, kind, value }, i) => {
    outer.set(result, kind === 'final' ? current[state.indexOf(value)] : results[i]);
  });
}

/** Adds to `values` all that `outputs` need. */
function compute(outputs: readonly Node[], values: Values): Float64Array[] {
  const nodes = ancestry(outputs, (node) => values.has(node));
  const users = usersOf(nodes);
  for (const node of nodes) {
    if (values.has(node)) continue;
    if (node.op === 'loop') runLoop(plainLoop(node, users.get(node) ?? []), values);
    else {
      const inputs = node.inputs.map((input) => valueOf(values, input));
      values.set(node, applyOperation(node, inputs));
    }
  }
  return outputs.map((output) => valueOf(values, output));
}

/**
 * Evaluates a graph in float64, one operation at a time. It is slow and plain: the reference for every device.
 * `feeds` gives the variables' values, in row-major order. The results are new arrays.
 */
export function evaluate(
  outputs: readonly Node[],
  feeds: Iterable<readonly [Node, ArrayLike<number>]> = [],
): Float64Array[] {
  const values: Values = new Map();
  for (const [node, given] of feeds) {
    if (given.length !== sizeOf(node.shape)) {
      throw new Error(
        `A variable of ${sizeOf(node.shape)} elements was given ${given.length}. Give one value for each.`,
      );
    }
    values.set(node, Float64Array.from(given));
  }
  return compute(outputs, values).map((value) => value.slice());
}
