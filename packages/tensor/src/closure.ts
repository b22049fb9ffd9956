import { graph, type Node, type View } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';
import type { Recording } from './record.js';

/** A tensor, or a constant node, whose values are given anew on each call and so are no part of the compiled code. */
export type Argument = tf.Tensor | Node;

/** A recording, split into its structure and the values that it holds. */
export interface Closure {
  /** The same for two recordings just when they differ in nothing but `values`. */
  readonly key: string;
  /** Every captured tensor, then every constant. */
  readonly values: readonly Argument[];
  /** The outputs, with other nodes for the parameters and for `values`. */
  readonly call: (parameters: readonly Node[], values: readonly Node[]) => Node[];
}

const viewText = (view: View): string => view.map(({ start, step, axis }) => `${start}:${step}:${axis}`).join();

/** All that tells a node from another of the same op, shape and inputs. A field is keyed on every call, so it is terse. */
function detailsOf(node: Node): string {
  switch (node.op) {
    case 'map':
      return node.fn;
    case 'view':
      return viewText(node.view);
    case 'contract':
      return node.labels.join(';');
    case 'constant':
      return node.values.join();
    case 'loop': {
      const { state, captured, next, records, sums, keep, more, carried, limit } = node.body;
      const body = structureKey([keep, more, ...next, ...records, ...sums], [...state, ...captured]);
      return `${state.length} ${records.length} ${carried} ${limit} {${body}}`;
    }
    default:
      return JSON.stringify({ ...node, id: undefined, inputs: undefined });
  }
}

function structureKey(outputs: readonly Node[], leaves: readonly Node[]): string {
  const numbers = new Map(leaves.map((leaf, i) => [leaf, i]));
  const numbered = (nodes: readonly Node[]): string => nodes.map((node) => numbers.get(node)).join();
  const lines = leaves.map(({ shape }) => shape.join());
  for (const node of graph.ancestry(outputs, (own) => numbers.has(own))) {
    if (numbers.has(node)) continue;
    numbers.set(node, numbers.size);
    lines.push(`${node.op} ${node.shape.join()} ${numbered(node.inputs)} ${detailsOf(node)}`);
  }
  return `${lines.join('|')}>${numbered(outputs)}`;
}

/** Prepares a recording for `applyGraph`. `parameters` are the variables that it was recorded on. */
export function closureOf({ outputs, captured }: Recording, parameters: readonly Node[]): Closure {
  const constants = graph.ancestry(outputs).filter((node) => node.op === 'constant');
  const leaves = [...parameters, ...captured.keys(), ...constants];
  return {
    key: structureKey(outputs, leaves),
    values: [...captured.values(), ...constants],
    call(given, values) {
      const nodes = [...given, ...values];
      return graph.substitute(outputs, new Map(leaves.map((leaf, i) => [leaf, nodes[i]])));
    },
  };
}
