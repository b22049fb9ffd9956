import { graph, sizeOf, type Device, type Node } from '@pnode/engine';
import { costOf } from '../limits.js';
import { createRunner } from '../runner.js';
import type { GraphFunction } from '../stored-graph.js';
import type { Member } from '../surrogate.js';
import { applyStencil, everyEntry, type Stencil } from './stencil.js';

/** Numbers that are read off a member's decoder, each as a stencil over its output plus an offset. */
export interface Readout {
  readonly member: Member;
  readonly stencils: readonly Stencil[];
  readonly offsets: readonly number[];
}

/** Folding costs a decoded snapshot for each of these. */
const MOST_FEATURES = 1024;
/** A large step, so that rounding in the constant part does not show in the slope. */
const STEP = 1024;

function isAffineIn(node: Node, slot: number): boolean {
  if (node.op === 'map')
    return ['add', 'sub', 'mul', 'neg', 'stop'].includes(node.fn) || (node.fn === 'div' && slot === 0);
  if (node.op === 'reduce') return node.fn === 'sum';
  return slot === 0 || (node.op !== 'gather' && node.op !== 'scatter');
}

/** The smallest node of which a function's output is an affine function, and of nothing else that varies. */
function featuresOf({ inputs, output }: GraphFunction): Node {
  const varying = graph.dependents(graph.ancestry([output]), inputs);
  let smallest = output;
  for (let node = output; ;) {
    const slots = node.inputs.flatMap((input, slot) => (varying.has(input) ? [slot] : []));
    if (slots.length !== 1 || !isAffineIn(node, slots[0])) return smallest;
    node = node.inputs[slots[0]];
    if (sizeOf(node.shape) < sizeOf(smallest.shape)) smallest = node;
  }
}

/**
 * Where a decoder ends in an affine map from a few features, as to the modes of a POD, moves the stencils back through
 * that map. The decoder then stops at the features, and no snapshot is ever formed.
 */
export async function fold(readout: Readout, device: Device): Promise<Readout> {
  const { member, stencils, offsets } = readout;
  const { inputs, output } = member.graphs.decoder;
  const features = featuresOf(member.graphs.decoder);
  const [count, size] = [sizeOf(features.shape), sizeOf(output.shape)];
  if (count > MOST_FEATURES || count * stencils.length > costOf([member.graphs.decoder]).products / 4) return readout;

  const withDecoder = (decoder: GraphFunction): Member => ({ ...member, graphs: { ...member.graphs, decoder } });
  const row = graph.variable([1, count]);
  const [tail] = graph.substitute([output], new Map([[features, graph.reshape(row, features.shape)]]));
  const runner = createRunner(withDecoder({ inputs: [row], output: tail }), () => device);
  // A step along each feature, and then none.
  const steps = new Float32Array((count + 1) * count).map((_, i) => (i % (count + 1) === 0 ? STEP : 0));
  const answers = stencils.map(() => new Float64Array(count + 1));
  await runner.decode(steps, (snapshots, at) => {
    for (let first = 0; first < snapshots.length; first += size)
      stencils.forEach((stencil, k) => (answers[k][(at + first) / size] = applyStencil(stencil, snapshots, first)));
  });
  runner.dispose();
  return {
    member: withDecoder({ inputs, output: graph.reshape(features, row.shape) }),
    stencils: answers.map((own) => everyEntry(own.subarray(0, count).map((value) => (value - own[count]) / STEP))),
    offsets: offsets.map((offset, k) => offset + answers[k][count]),
  };
}
