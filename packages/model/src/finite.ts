/** The position of the first NaN or infinity, or −1. A plain loop, as the arrays may hold many millions of values. */
export function firstNotFinite(values: ArrayLike<number>): number {
  // Plain arrays come in so many kinds that V8 would give up on a loop that they shared with typed ones.
  if (Array.isArray(values)) return values.findIndex((value) => !Number.isFinite(value));
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}
