import { asNode, makeNode, uniformValue } from './leaves.js';
import type { Node, Operand } from './node.js';
import { range, sameShape, showShape, sizeOf, type Shape } from './shape.js';
import { composeViews, follow, pin, type View } from './view.js';

/** Re-indexes `x` without moving it. */
export function view(x: Node, axes: View, shape: Shape): Node {
  const same = axes.every((v, i) => v.start === 0 && (shape[i] === 1 || (v.step === 1 && v.axis === i)));
  if (same && sameShape(x.shape, shape)) return x;
  const node = makeNode({ op: 'view', view: axes }, [x], shape);
  return x.op === 'view' ? view(x.inputs[0], composeViews(x.view, axes), shape) : node;
}

/** Repeats `x` to `shape`, by NumPy's rules. */
export function broadcast(x: Operand, shape: Shape): Node {
  const node = asNode(x);
  const lead = shape.length - node.shape.length;
  if (lead < 0 || node.shape.some((extent, i) => extent !== 1 && extent !== shape[lead + i])) {
    throw new Error(`The shape ${showShape(node.shape)} does not broadcast to ${showShape(shape)}.`);
  }
  const axes = node.shape.map((extent, i) => (extent === shape[lead + i] ? follow(lead + i) : pin(0)));
  return view(node, axes, shape);
}

/** Repeats `x` to `shape`, where axis `i` of `x` becomes axis `axes[i]`. The default suits per-row values. */
export const spread = (x: Node, shape: Shape, axes: readonly number[] = range(x.shape.length)): Node =>
  view(
    x,
    axes.map((axis) => follow(axis)),
    shape,
  );

/** Axis `i` of the result is axis `order[i]` of `x`. The default reverses the axes. */
export const transpose = (x: Node, order: readonly number[] = range(x.shape.length).reverse()): Node =>
  spread(
    x,
    order.map((axis) => x.shape[axis]),
    order.map((_, axis) => order.indexOf(axis)),
  );

/** The block of `shape` that begins at `starts` and advances by `steps`, which may be negative. */
export const slice = (x: Node, starts: Shape, shape: Shape, steps: Shape = starts.map(() => 1)): Node =>
  view(
    x,
    starts.map((start, axis) => follow(axis, start, steps[axis])),
    shape,
  );

/** `x` at one position of `axis`, which is dropped. */
export const pick = (x: Node, axis: number, position: number): Node =>
  view(
    x,
    x.shape.map((_, i) => (i === axis ? pin(position) : follow(i > axis ? i - 1 : i))),
    x.shape.toSpliced(axis, 1),
  );

const longAxes = (shape: Shape): number[] => range(shape.length).filter((axis) => shape[axis] > 1);

/** The same elements, in row-major order, under another shape. */
export function reshape(x: Node, shape: Shape): Node {
  if (sameShape(x.shape, shape)) return x;
  if (sizeOf(x.shape) === sizeOf(shape)) {
    if (x.op === 'reshape') return reshape(x.inputs[0], shape);
    const filler = uniformValue(x);
    if (filler !== undefined) return broadcast(filler, shape);
    // Adding or dropping axes of extent 1 is a view, which never forces its source into memory.
    const [from, to] = [longAxes(x.shape), longAxes(shape)];
    if (from.length === to.length && from.every((axis, i) => x.shape[axis] === shape[to[i]])) {
      const axes = x.shape.map((extent, axis) => (extent > 1 ? follow(to[from.indexOf(axis)]) : pin(0)));
      return view(x, axes, shape);
    }
  }
  return makeNode({ op: 'reshape' }, [x], shape);
}

/** Zeros of `shape`, with each piece written where its view of the result lies. The views must not overlap. */
export const place = (pieces: readonly Node[], views: readonly View[], shape: Shape): Node =>
  makeNode({ op: 'place', views }, pieces, shape);

/** Surrounds `x` with zeros: `[before, after]` for each axis. */
export function pad(x: Node, margins: readonly (readonly [number, number])[]): Node {
  const shape = x.shape.map((extent, axis) => margins[axis][0] + extent + margins[axis][1]);
  return sameShape(shape, x.shape) ? x : place([x], [margins.map(([before], axis) => follow(axis, before))], shape);
}

/** Joins arrays that differ only along `axis`. */
export function concat(pieces: readonly Node[], axis: number): Node {
  const [first] = pieces;
  if (pieces.length === 1) return first;
  let end = 0;
  const views = pieces.map(({ shape }) => {
    if (shape.length !== first.shape.length || !sameShape(shape.with(axis, 0), first.shape.with(axis, 0))) {
      throw new Error(`Cannot join ${showShape(first.shape)} and ${showShape(shape)} along axis ${axis}.`);
    }
    end += shape[axis];
    return shape.map((extent, i) => follow(i, i === axis ? end - extent : 0));
  });
  return place(pieces, views, first.shape.with(axis, end));
}

/** Joins arrays of one shape along a new `axis`. */
export const stack = (pieces: readonly Node[], axis = 0): Node =>
  concat(
    pieces.map((piece) => reshape(piece, piece.shape.toSpliced(axis, 0, 1))),
    axis,
  );

/** `result[…, j, …] = x[…, positions[…, j, …], …]`: `positions` has the result's shape, and is clamped to `axis`. */
export const gather = (x: Node, positions: Node, axis: number): Node =>
  makeNode({ op: 'gather', axis }, [x, positions], positions.shape);

/** The transpose of `gather`: adds each element of `x` at its position along an `axis` of length `extent`. */
export const scatter = (x: Node, positions: Node, axis: number, extent: number): Node =>
  makeNode({ op: 'scatter', axis }, [x, positions], x.shape.with(axis, extent));

/** The slices of `x` along `axis` that a vector of positions names. */
export const take = (x: Node, positions: Node, axis = 0): Node =>
  gather(x, spread(positions, x.shape.with(axis, positions.shape[0]), [axis]), axis);

/** From `table` [entries, rows, …], the entry of each row at its own `position` [rows]. */
export const entryOf = (table: Node, position: Node): Node =>
  pick(gather(table, spread(position, table.shape.with(0, 1), [1]), 0), 0, 0);
