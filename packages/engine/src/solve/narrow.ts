import { gather, pick, reshape, spread, take } from '../graph/layout.js';
import { makeNode, variable } from '../graph/leaves.js';
import type { Node, NodeOf } from '../graph/node.js';
import { rowRule, traceRows, type RowRule } from '../graph/rows.js';
import { range } from '../graph/shape.js';
import { sourceAxis } from '../graph/view.js';
import { ancestry } from '../graph/walk.js';

/** A node, and the axis of it that runs over the rows of a batch; −1 if it has none. */
export type ByRow = readonly [node: Node, axis: number];

/** A graph for some of the rows of a batch. */
export interface Narrowed {
  readonly outputs: readonly Node[];
  /** For each new variable, the variable of the whole batch whose chosen rows it holds. */
  readonly parts: ReadonlyMap<Node, ByRow>;
  /** The variable that holds the numbers of the chosen rows. */
  readonly chosen: Node;
}

/** The rule by which `axis` of the result comes from the inputs, row for row, if there is one. */
function ruleBehind(node: Node, axis: number): RowRule | undefined {
  if (node.op === 'view' && sourceAxis(node.view, axis) < 0) return { inputs: [-1], result: axis };
  const candidates = node.inputs.flatMap(({ shape }, slot) =>
    range(shape.length).map((own) => node.inputs.map((_, i) => (i === slot ? own : undefined))),
  );
  return candidates.map((known) => rowRule(node, known)).find((rule) => rule?.result === axis);
}

/** The reverse of a look-up in a shared table would mix the rows, so each row is given a view of the table to itself. */
function lookUpByRow({ axis }: NodeOf<'gather'>, table: Node, positions: Node): Node {
  const shape = table.shape.toSpliced(axis + 1, 0, positions.shape[axis]);
  const axes = table.shape.map((_, i) => (i > axis ? i + 1 : i));
  return pick(gather(spread(table, shape, axes), reshape(positions, shape.with(axis, 1)), axis), axis, 0);
}

/**
 * Rewrites `outputs` to work on `count` chosen rows of a batch. The rows are the first axis of the variables `sources`,
 * and must not be mixed. Any other variable that turns out to hold a value for each row is replaced by a part too.
 */
export function narrowRows(outputs: readonly ByRow[], sources: readonly Node[], count: number): Narrowed {
  const rules = traceRows(ancestry(outputs.map(([node]) => node)), sources);
  const chosen = variable([count]);
  const parts = new Map<Node, ByRow>();
  const copies = new Map<string, Node>();

  function rewrite(node: Node, axis: number): Node {
    const shape = node.shape.with(axis, count);
    if (node.op === 'variable') {
      const part = variable(shape);
      parts.set(part, [node, axis]);
      return part;
    }
    const rule = rules.get(node) ?? ruleBehind(node, axis);
    if (!rule) return take(node, chosen, axis);
    const inputs = node.inputs.map((input, i) => copyOf([input, rule.inputs[i]]));
    if (node.op === 'gather' && rule.inputs[0] < 0) return lookUpByRow(node, inputs[0], inputs[1]);
    return makeNode(node, inputs, shape);
  }

  function copyOf([node, axis]: ByRow): Node {
    if (axis < 0) return node;
    const key = `${node.id} ${axis}`;
    const copy = copies.get(key) ?? rewrite(node, axis);
    copies.set(key, copy);
    return copy;
  }

  // In evaluation order, so that the recursion stays shallow however deep the graph is.
  for (const [node, { result }] of rules) copyOf([node, result]);
  return { outputs: outputs.map(copyOf), parts, chosen };
}
