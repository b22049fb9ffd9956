import { convRoles } from './check.js';
import { CONV_FORMS, type Node } from './node.js';
import { sizeOf, type Shape } from './shape.js';
import { sourceAxis, type View } from './view.js';

/**
 * How a node treats the rows of a batch, when it treats each alone: the axis that the rows lie along in each input
 * and in the result. −1 marks an input that all rows share, and a result that is a sum over the rows.
 */
export interface RowRule {
  readonly inputs: readonly number[];
  readonly result: number;
}

/** The axis of `shape` that runs over the whole of `axis` of `source`, in order; −1 if there is none. */
function wholeAxis(view: View, source: Shape, axis: number, shape: Shape): number {
  const { start, step, axis: to } = view[axis];
  return start === 0 && step === 1 && shape[to] === source[axis] ? to : -1;
}

/** The rule of `node`, given that the rows lie along `axis` of its input number `slot`; undefined if it mixes rows. */
function ruleFrom(node: Node, slot: number, axis: number): RowRule | undefined {
  const { shape } = node.inputs[slot];
  const aligned = { inputs: node.inputs.map(() => axis), result: axis };
  const becomes = (result: number): RowRule | undefined => (result < 0 ? undefined : { inputs: [axis], result });
  switch (node.op) {
    case 'map':
      return aligned;
    case 'view':
      return becomes(wholeAxis(node.view, shape, axis, node.shape));
    case 'reshape': {
      const before = sizeOf(shape.slice(0, axis));
      return becomes(node.shape.findIndex((n, i) => n === shape[axis] && sizeOf(node.shape.slice(0, i)) === before));
    }
    case 'place': {
      const result = sourceAxis(node.views[slot], axis);
      const inputs = node.views.map((view, i) => wholeAxis(view, node.shape, result, node.inputs[i].shape));
      return inputs.includes(-1) ? undefined : { inputs, result };
    }
    case 'reduce':
      if (node.axes.includes(axis)) return node.fn === 'sum' ? { inputs: [axis], result: -1 } : undefined;
      return becomes(axis - node.axes.filter((reduced) => reduced < axis).length);
    case 'contract': {
      const [a, b, result] = node.labels.map((labels) => labels.indexOf(node.labels[slot][axis]));
      return { inputs: [a, b], result };
    }
    case 'conv': {
      const roles = convRoles(node.form, [0, 1], -1);
      if (axis !== 0 || roles.filter === slot) return undefined;
      const inputs = CONV_FORMS.filter((form) => form !== node.form).map((form) => (form === 'filter' ? -1 : 0));
      return { inputs, result: node.form === 'filter' ? -1 : 0 };
    }
    case 'gather':
      if (axis !== node.axis) return aligned;
      return slot === 1 ? { inputs: [-1, axis], result: axis } : undefined;
    case 'scatter':
      return axis === node.axis ? undefined : aligned;
    default:
      return undefined;
  }
}

/** The rule of `node`, given the row axes that are known for its inputs; undefined if it mixes rows. */
export function rowRule(node: Node, known: readonly (number | undefined)[]): RowRule | undefined {
  const slot = known.findIndex((axis) => axis !== undefined);
  const rule = ruleFrom(node, slot, known[slot] ?? 0);
  return rule && known.every((axis, i) => axis === undefined || axis === rule.inputs[i]) ? rule : undefined;
}

/** Whether `node` is linear in its inputs, so that it may be applied to each part of a sum over the rows. */
const isLinear = (node: Node): boolean =>
  ['view', 'reshape', 'place'].includes(node.op) ||
  ((node.op === 'map' || node.op === 'reduce') && ['add', 'sum'].includes(node.fn));

/** A function that should treat each row of a batch alone does not. */
export class MixedRowsError extends Error {
  override name = 'MixedRowsError';

  constructor(node: Node) {
    super(
      `Each trajectory is solved alone, but a ${'fn' in node ? node.fn : node.op} here mixes the rows of the batch. ` +
        'Keep the batch as an axis of its own: do not reduce over it, slice it or merge it with another.',
    );
  }
}

/** Follows the rows from the first axis of `sources` through `nodes`, and gives the rule of each node they reach. */
export function traceRows(nodes: readonly Node[], sources: readonly Node[]): Map<Node, RowRule> {
  const rules = new Map<Node, RowRule>(sources.map((source) => [source, { inputs: [], result: 0 }]));
  for (const node of nodes) {
    const known = node.inputs.map((input) => rules.get(input)?.result);
    if (known.every((axis) => axis === undefined)) continue;
    const ofSums = isLinear(node) && known.every((axis) => axis === -1);
    const rule = ofSums ? { inputs: known, result: -1 } : known.includes(-1) ? undefined : rowRule(node, known);
    if (!rule) throw new MixedRowsError(node);
    rules.set(node, rule);
  }
  return rules;
}
