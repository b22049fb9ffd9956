import { graph, type Node } from '@pnode/engine';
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

function structureKey(outputs: readonly Node[], leaves: readonly Node[]): string {
  const numbers = new Map(leaves.map((leaf, i) => [leaf, i]));
  const lines: unknown[] = leaves.map(({ shape }) => shape);
  for (const node of graph.ancestry(outputs, (own) => numbers.has(own))) {
    if (numbers.has(node)) continue;
    numbers.set(node, numbers.size);
    const inputs = node.inputs.map((input) => numbers.get(input));
    if (node.op === 'loop') {
      const { state, captured, next, records, sums, keep, more, carried, limit } = node.body;
      const body = structureKey([keep, more, ...next, ...records, ...sums], [...state, ...captured]);
      lines.push([inputs, state.length, records.length, carried, limit, body]);
    } else
      lines.push({ ...node, id: undefined, inputs, values: node.op === 'constant' ? node.values.join() : undefined });
  }
  return JSON.stringify([lines, outputs.map((output) => numbers.get(output))]);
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
