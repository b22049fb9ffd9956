import { graph, sizeOf, type Node } from '@pnode/engine';
import { startOf } from '../networks.js';
import type { GraphFunction } from '../stored-graph.js';
import type { Member } from '../surrogate.js';

/** The same values, without the stops that kept gradients from parts of a network while it was trained. */
function withoutStops(output: Node): Node {
  const copies = new Map<Node, Node>();
  for (const node of graph.ancestry([output])) {
    const inputs = node.inputs.map((input) => copies.get(input) ?? input);
    if (node.op === 'map' && node.fn === 'stop') copies.set(node, inputs[0]);
    else if (node.inputs.some((input) => copies.has(input))) copies.set(node, graph.makeNode(node, inputs, node.shape));
  }
  return copies.get(output) ?? output;
}

/** The function whose inputs, and flattened output, are each followed by their change. */
function withChange({ inputs, output }: GraphFunction): GraphFunction {
  const both = inputs.map(({ shape }) => graph.variable([1, 2 * shape[1]]));
  const half = (which: number): Node[] =>
    both.map((own, i) => graph.slice(own, [0, which * inputs[i].shape[1]], inputs[i].shape));
  const value = graph.reshape(withoutStops(output), [1, sizeOf(output.shape)]);
  const joined = graph.concat([value, graph.changeOf(value, inputs, half(1))], 1);
  return { inputs: both, output: graph.substitute([joined], new Map(half(0).map((own, i) => [inputs[i], own])))[0] };
}

/**
 * The member that also follows how its prediction changes as the parameters move in a direction. Its parameters are
 * followed by that direction, and its latent state and decoded values by their change. The same Runge–Kutta steps solve
 * for both, so the change is the exact derivative of what the member computes.
 */
export function sensitive(member: Member, isInitialGiven: boolean): Member {
  const { encoder, field, decoder } = member.graphs;
  const [snapshot, mu] = [encoder.inputs[0], field.inputs[1]].map(({ shape }) => graph.variable(shape));
  const start = withChange({ inputs: [mu], output: startOf(member, 1, [mu], isInitialGiven ? snapshot : undefined) });
  return {
    ...member,
    graphs: {
      encoder: { inputs: [snapshot, ...start.inputs], output: start.output },
      field: withChange(field),
      decoder: withChange(decoder),
      // The new encoder holds the implied start, and reads a snapshot only if one is given.
      initial: { inputs: start.inputs, output: graph.broadcast(0, snapshot.shape) },
    },
  };
}
