import { gather, place, reshape, scatter, spread, view } from './layout.js';
import { makeNode } from './leaves.js';
import type { Node, NodeOf } from './node.js';
import { contract, conv } from './products.js';
import { follow, type View } from './view.js';
import { ancestry } from './walk.js';

const liftView = (axes: View): View => [follow(0), ...axes.map((v) => ({ ...v, axis: v.axis + 1 }))];

/** The new axis joins the convolution's own batch axis. */
function liftConv(node: NodeOf<'conv'>, [x, filter]: readonly (Node | undefined)[], rows: number): Node {
  if (node.form === 'filter' || !x || filter)
    throw new Error('Cannot batch a convolution whose filter varies by row. Share one filter among the rows.');
  const merged = (shape: readonly number[]): number[] => shape.with(0, rows * shape[0]);
  const y = conv(node.form, reshape(x, merged(node.inputs[0].shape)), node.inputs[1], node, merged(node.shape));
  return reshape(y, [rows, ...node.shape]);
}

/** `node` with a new first axis. `lifted` holds those of its inputs that have that axis too. */
function lift(node: Node, lifted: readonly (Node | undefined)[], rows: number): Node {
  const shape = [rows, ...node.shape];
  const all = node.inputs.map((input, i) => lifted[i] ?? repeatRows(input, rows));
  switch (node.op) {
    case 'map':
      return makeNode(node, all, shape);
    case 'view':
      return view(all[0], liftView(node.view), shape);
    case 'reshape':
      return reshape(all[0], shape);
    case 'place':
      return place(all, node.views.map(liftView), shape);
    case 'reduce':
      return makeNode({ ...node, axes: node.axes.map((axis) => axis + 1) }, all, shape);
    case 'contract': {
      const label = Math.max(0, ...node.labels.flat()) + 1;
      const [a, b, result] = node.labels.map((labels, i) => (i === 2 || lifted[i] ? [label, ...labels] : labels));
      return contract(lifted[0] ?? node.inputs[0], lifted[1] ?? node.inputs[1], [a, b, result]);
    }
    case 'conv':
      return liftConv(node, lifted, rows);
    case 'gather':
      return gather(all[0], all[1], node.axis + 1);
    case 'scatter':
      return scatter(all[0], all[1], node.axis + 1, node.shape[node.axis]);
    default:
      throw new Error(`Cannot batch a graph that holds a ${node.op}.`);
  }
}

const repeatRows = (x: Node, rows: number): Node =>
  spread(
    x,
    [rows, ...x.shape],
    x.shape.map((_, axis) => axis + 1),
  );

/**
 * Applies a graph to each row of a batch. `inputs` maps nodes of the graph to nodes with one more axis, in front, and
 * the results gain that axis too.
 */
export function mapRows(outputs: readonly Node[], inputs: ReadonlyMap<Node, Node>): Node[] {
  const rows = [...inputs.values()][0].shape[0];
  const lifted = new Map(inputs);
  for (const node of ancestry(outputs, (own) => inputs.has(own))) {
    const own = node.inputs.map((input) => lifted.get(input));
    if (!lifted.has(node) && own.some(Boolean)) lifted.set(node, lift(node, own, rows));
  }
  return outputs.map((output) => lifted.get(output) ?? repeatRows(output, rows));
}
