import { map } from '../graph/elementwise.js';
import { broadcast } from '../graph/layout.js';
import { makeNode, uniformValue, variable } from '../graph/leaves.js';
import type { Node } from '../graph/node.js';
import type { RowRule } from '../graph/rows.js';
import type { Call, Place } from '../lower/kernel.js';
import { lower, newPlace, type Scope, type Sink } from '../lower/lower.js';

/** Rewrites nodes that work on a whole batch to work on one tile of its rows, and lowers them. */
export interface TileGraph {
  /** The tile's version of a node, whose rows lie along `axis` (−1 if all rows share it). */
  nodeFor(node: Node, axis: number): Node;
  /** The tile's rows of a node from outside, which has its rows first, read where they lie. */
  outside(node: Node): Node;
  /** Gives a placeholder of the batch, with its rows first, a buffer in the tile. */
  hold(node: Node): Place;
  /** A place outside the tile, moved to the tile's rows, which lie along `axis`. */
  window(place: Place, axis: number): Place;
  /** What must be written before anything else in the tile is computed. */
  readonly setUp: readonly Sink[];
  lower(sinks: readonly Sink[]): Call[];
}

export interface TileSource {
  readonly rows: number;
  readonly tileRows: number;
  /** The nodes to rewrite. Without rules, the tile is the whole batch, in row-major order. */
  readonly rules?: ReadonlyMap<Node, RowRule>;
  /** Where a node that is not rewritten lies. */
  readonly placeOf: (node: Node) => Place;
  /** Whether the tile runs many passes, so that rows from outside are worth copying in beforehand. */
  readonly repeats: boolean;
}

export function tileGraph({ rows, tileRows, rules, placeOf, repeats }: TileSource): TileGraph {
  const bound = new Map<Node, Place>();
  const rowAxes = new Map<Node, number>();
  const copies = new Map<string, Node>();
  const setUp: Sink[] = [];

  const window = (place: Place, axis: number): Place => (rules ? { ...place, perRow: place.strides[axis] } : place);

  function withRows(node: Node, axis: number): Node {
    if (axis >= 0) rowAxes.set(node, axis);
    return node;
  }

  const shapeFor = (node: Node, axis: number): readonly number[] =>
    axis < 0 ? node.shape : node.shape.with(axis, tileRows);

  function bind(node: Node, axis: number, place: Place): Node {
    const placeholder = variable(shapeFor(node, axis));
    bound.set(placeholder, place);
    return placeholder;
  }

  const scratchFor = (node: Node, axis: number): Place =>
    newPlace(shapeFor(node, axis), 'scratch', rules ? axis : undefined);

  /** A node from outside. A gather reads its table where it lies; other rows are copied into the tile's layout. */
  function imported(node: Node, axis: number, isTable: boolean): Node {
    const value = uniformValue(node);
    if (value !== undefined) return withRows(broadcast(value, shapeFor(node, axis)), axis);
    const place = placeOf(node);
    if (axis < 0 || place.strides[axis] === 0) return bind(node, axis, place);
    const outside = withRows(bind(node, axis, window(place, axis)), axis);
    if (isTable) return outside;
    if (!repeats) return withRows(map('stop', outside), axis);
    const inside = scratchFor(node, axis);
    setUp.push({ mode: 'write', value: outside, place: inside });
    return withRows(bind(node, axis, inside), axis);
  }

  function nodeFor(node: Node, axis: number, isTable = false): Node {
    if (!rules) return node;
    const rule = rules.get(node);
    const key = rule ? `${node.id}` : `${node.id} ${axis} ${isTable}`;
    const copy = copies.get(key) ?? (rule ? rewritten(node, rule) : imported(node, axis, isTable));
    copies.set(key, copy);
    return copy;
  }

  function rewritten(node: Node, rule: RowRule): Node {
    const inputs = node.inputs.map((input, i) => nodeFor(input, rule.inputs[i], node.op === 'gather' && i === 0));
    return withRows(makeNode(node, inputs, shapeFor(node, rule.result)), rule.result);
  }

  const valid = rows % tileRows === 0 ? undefined : newPlace([tileRows], 'scratch');
  const scope: Scope<never> = {
    life: 'scratch',
    leaf: (node) => bound.get(node) ?? placeOf(node),
    rowAxisOf: rules && ((node) => rowAxes.get(node)),
    valid,
  };
  if (valid) {
    const fill = (value: number): Node => withRows(broadcast(value, [tileRows]), 0);
    // A window that does not move: its only effect is that the write stops at the last real row.
    setUp.push(
      { mode: 'write', value: fill(0), place: valid },
      { mode: 'write', value: fill(1), place: { ...valid, perRow: 0 } },
    );
  }

  return {
    nodeFor,
    outside: (node) =>
      rules || uniformValue(node) !== undefined ? imported(node, 0, true) : bind(node, 0, placeOf(node)),
    window,
    setUp,
    hold(node) {
      const place = scratchFor(node, 0);
      if (rules) copies.set(`${node.id}`, withRows(bind(node, 0, place), 0));
      else bound.set(node, place);
      return place;
    },
    lower: (sinks) => lower(sinks, scope),
  };
}
