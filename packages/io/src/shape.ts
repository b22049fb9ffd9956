export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function showShape(shape: readonly number[]): string {
  return `[${shape.join(', ')}]`;
}

/** The index along each axis of the value at `offset` in row-major order. */
export function indexAt(offset: number, shape: readonly number[]): number[] {
  return shape.map((length, axis) => Math.floor(offset / sizeOf(shape.slice(axis + 1))) % length);
}
