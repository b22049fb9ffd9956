/** A weighted sum of the entries of an array. */
export interface Stencil {
  readonly indices: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

/** The sum, over the array that begins at `offset` in `values`. */
export function applyStencil({ indices, weights }: Stencil, values: ArrayLike<number>, offset = 0): number {
  let sum = 0;
  for (let k = 0; k < indices.length; k++) sum += weights[k] * values[offset + indices[k]];
  return sum;
}

export const singleEntry = (index: number): Stencil => ({ indices: [index], weights: [1] });

export const everyEntry = (weights: Float64Array): Stencil => ({
  indices: new Int32Array(weights.length).map((_, i) => i),
  weights,
});
