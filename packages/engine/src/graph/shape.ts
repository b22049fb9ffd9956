/** Extents of a row-major array, outermost first. */
export type Shape = readonly number[];

export const sizeOf = (shape: Shape): number => shape.reduce((size, extent) => size * extent, 1);

export const sameShape = (a: Shape, b: Shape): boolean => a.length === b.length && a.every((n, i) => n === b[i]);

export const showShape = (shape: Shape): string => `[${shape.join(', ')}]`;

/** `[0, 1, …, count − 1]`. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** The axes of `shape` that are not among `axes`, in order. */
export const otherAxes = (shape: Shape, axes: readonly number[]): number[] =>
  range(shape.length).filter((axis) => !axes.includes(axis));

/** Row-major strides, in elements. */
export const stridesOf = (shape: Shape): number[] => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/** The shape that NumPy's rules broadcast `shapes` to. */
export function broadcastShape(shapes: readonly Shape[]): Shape {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return range(rank).map((axis) => {
    const extents = new Set(shapes.map((shape) => shape[axis - rank + shape.length] ?? 1));
    extents.delete(1);
    if (extents.size > 1) throw new Error(`Shapes ${shapes.map(showShape).join(' and ')} do not broadcast.`);
    return [...extents][0] ?? 1;
  });
}
