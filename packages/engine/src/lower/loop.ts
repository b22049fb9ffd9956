import { uniformValue } from '../graph/leaves.js';
import type { PlainLoop } from '../graph/loop.js';
import type { Node } from '../graph/node.js';
import type { Place } from './kernel.js';
import { viewPlace, type Sink } from './lower.js';

/** Nodes and places as one tile of a batch sees them. The rows lie along `axis`, or all share the node if it is −1. */
export interface RowView {
  nodeFor(node: Node, axis: number): Node;
  window(place: Place, axis: number): Place;
}

/** The terms of a sum, so that each product among them can add straight to the total. */
export function termsOf(node: Node): Node[] {
  if (uniformValue(node) === 0) return [];
  return node.op === 'map' && node.fn === 'add' ? node.inputs.flatMap(termsOf) : [node];
}

/** Lowers what a loop captures, and gives the place of any node that its body reads from outside. */
export function outsidePlaces(
  captured: PlainLoop['captured'],
  outerPlace: (node: Node) => Place,
): (node: Node) => Place {
  const outside = new Map([...captured].map(([placeholder, source]) => [placeholder, outerPlace(source)]));
  return (node) => {
    const inner = node.op === 'view' ? outside.get(node.inputs[0]) : undefined;
    return node.op === 'view' && inner
      ? viewPlace(inner, node.view, node.shape)
      : (outside.get(node) ?? outerPlace(node));
  };
}

/** Writes each row of `value` to entry `count` of a tape that has `extent` entries. */
export function tapeSink(tile: RowView, value: Node, count: Node, tape: Place, extent: number): Sink {
  const [stride, ...strides] = tape.strides;
  return {
    mode: 'write',
    value: tile.nodeFor(value, 0),
    place: tile.window({ ...tape, strides }, 0),
    slot: { position: tile.nodeFor(count, 0), stride, extent },
  };
}
