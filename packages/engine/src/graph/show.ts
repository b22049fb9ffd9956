import type { Node } from './node.js';
import { showShape } from './shape.js';
import type { View } from './view.js';
import { ancestry } from './walk.js';

const showView = (view: View): string =>
  view
    .map(({ start, step, axis }) =>
      step === 0 ? start : `${start === 0 ? '' : `${start}+`}${step === 1 ? '' : `${step}*`}i${axis}`,
    )
    .join(', ');

/** The operation of a node and its settings, in a few words. */
export function describeNode(node: Node): string {
  switch (node.op) {
    case 'variable':
      return `variable ${node.name}`.trim();
    case 'constant':
      return node.values.length === 1 ? `constant ${node.values[0]}` : 'constant';
    case 'map':
      return node.fn;
    case 'view':
      return `view[${showView(node.view)}]`;
    case 'reduce':
      return `${node.fn} over ${showShape(node.axes)}`;
    case 'contract': {
      const [a, b, result] = node.labels.map((labels) => String.fromCharCode(...labels.map((label) => 97 + label)));
      return `contract ${a},${b}->${result}`;
    }
    case 'conv':
      return `conv ${node.form} stride ${showShape(node.strides)}`;
    case 'gather':
    case 'scatter':
      return `${node.op} along ${node.axis}`;
    case 'result':
      return `${node.kind} ${node.index}`;
    default:
      return node.op;
  }
}

/** A graph as text, one node to a line, with the bodies of loops indented. */
export function showGraph(outputs: readonly Node[]): string {
  const names = new Map<Node, string>();
  const list = (nodes: readonly Node[]): string => nodes.map((node) => names.get(node)).join(', ');
  const lines = (roots: readonly Node[]): string[] =>
    ancestry(roots).flatMap((node) => {
      names.set(node, names.get(node) ?? `%${names.size}`);
      const operands = node.inputs.length > 0 ? ` (${list(node.inputs)})` : '';
      const line = `${names.get(node)}: ${showShape(node.shape)} = ${describeNode(node)}${operands}`;
      if (node.op !== 'loop') return [line];
      const { state, captured, next, records, sums, keep, more } = node.body;
      const parts = { state, captured, next, records, sums, keep: [keep], more: [more] };
      const inner = lines(Object.values(parts).flat());
      const summary = Object.entries(parts).map(([part, nodes]) => `${part}: ${list(nodes)}`);
      return [line, ...[...inner, ...summary].map((own) => `  ${own}`)];
    });
  return [...lines(outputs), `return ${list(outputs)}`].join('\n');
}
