import { mul } from '../graph/elementwise.js';
import { broadcast, reshape, view } from '../graph/layout.js';
import { makeNode, uniformValue, variable } from '../graph/leaves.js';
import type { Node } from '../graph/node.js';
import type { RowRule } from '../graph/rows.js';
import { sizeOf, type Shape } from '../graph/shape.js';
import { follow, pin } from '../graph/view.js';
import type { Buffer, Call, Place } from '../lower/kernel.js';
import type { RowView } from '../lower/loop.js';
import { lower, newPlace, type Sink } from '../lower/lower.js';

/** `count` tiles of `tileRows` rows each, of which the first starts at `firstRow` and is tile `firstTile` of all. */
export interface Stretch {
  readonly firstRow: number;
  readonly firstTile: number;
  readonly tileRows: number;
  readonly count: number;
}

/** Tiles of at most `most` rows. A size that divides the rows is preferred, as a last, short tile is more code. */
export function stretchesOf(rows: number, most: number): Stretch[] {
  let tileRows = Math.max(1, Math.min(rows, Math.floor(most)));
  for (let size = tileRows; size > 0.6 * tileRows; size--) {
    if (rows % size === 0) return [{ firstRow: 0, firstTile: 0, tileRows: size, count: rows / size }];
  }
  tileRows = Math.min(tileRows, Math.ceil(rows / Math.ceil(rows / tileRows)));
  const count = Math.floor(rows / tileRows);
  return [
    { firstRow: 0, firstTile: 0, tileRows, count },
    { firstRow: count * tileRows, firstTile: count, tileRows: rows % tileRows, count: 1 },
  ].filter((own) => own.tileRows > 0);
}

/** The size of the largest of some nodes that have rows. */
export const largestOf = (rules: ReadonlyMap<Node, RowRule>): number =>
  [...rules].reduce((most, [node, rule]) => (rule.result < 0 ? most : Math.max(most, sizeOf(node.shape))), 0);

/** A node, as an elementwise one if it sums a single term. So a lone row's weight gradients make one sweep. */
function simplified(node: Node, inputs: readonly Node[], shape: Shape): Node {
  if (node.op === 'reduce' && sizeOf(inputs[0].shape) === sizeOf(shape)) return reshape(inputs[0], shape);
  if (node.op !== 'contract') return makeNode(node, inputs, shape);
  const axes = inputs.map((_, i) => node.labels[i].map((label) => node.labels[2].indexOf(label)));
  if (axes[0].some((axis, i) => axis < 0 && inputs[0].shape[i] > 1)) return makeNode(node, inputs, shape);
  const [a, b] = inputs.map((input, i) =>
    view(
      input,
      axes[i].map((axis) => (axis < 0 ? pin(0) : follow(axis))),
      shape,
    ),
  );
  return mul(a, b);
}

/** Rewrites nodes that work on a whole batch to work on one tile of a stretch, in the same layout, and lowers them. */
export interface RowTile extends RowView {
  /** Gives a placeholder of the batch, with its rows first, a buffer in the tile. */
  hold(node: Node): Place;
  lower(sinks: readonly Sink[]): Call[];
}

/** `rules` holds the nodes to rewrite, `placeOf` finds the others, and `life` is that of the tile's own buffers. */
export function rowTile(
  { firstRow, tileRows }: Stretch,
  rules: ReadonlyMap<Node, RowRule>,
  placeOf: (node: Node) => Place,
  life: Buffer['life'],
): RowTile {
  const bound = new Map<Node, Place>();
  const copies = new Map<string, Node>();
  const shapeFor = ({ shape }: Node, axis: number): Shape => (axis < 0 ? shape : shape.with(axis, tileRows));

  function window(place: Place, axis: number): Place {
    const stride = place.strides[axis] ?? 0;
    return { ...place, offset: place.offset + firstRow * stride, perTask: tileRows * stride };
  }

  function bind(shape: Shape, place: Place): Node {
    const placeholder = variable(shape);
    bound.set(placeholder, place);
    return placeholder;
  }

  function rewrite(node: Node, axis: number): Node {
    const [rule, value] = [rules.get(node), uniformValue(node)];
    if (value !== undefined) return broadcast(value, shapeFor(node, axis));
    if (!rule) return bind(shapeFor(node, axis), window(placeOf(node), axis));
    const inputs = node.inputs.map((input, i) => nodeFor(input, rule.inputs[i]));
    return simplified(node, inputs, shapeFor(node, rule.result));
  }

  function nodeFor(node: Node, axis: number): Node {
    const key = rules.has(node) ? `${node.id}` : `${node.id} ${axis}`;
    const copy = copies.get(key) ?? rewrite(node, axis);
    copies.set(key, copy);
    return copy;
  }

  return {
    nodeFor,
    window,
    hold(node) {
      const place = newPlace(shapeFor(node, 0), life);
      copies.set(`${node.id}`, bind(shapeFor(node, 0), place));
      return place;
    },
    lower: (sinks) =>
      lower<never>(sinks, { life, leaf: (node) => bound.get(node) ?? placeOf(node), rowAxisOf: rowMajor }),
  };
}

/** For a scope: no axis is laid out innermost, and no factor of a product is copied to suit vectors. */
export const rowMajor = (): undefined => undefined;
