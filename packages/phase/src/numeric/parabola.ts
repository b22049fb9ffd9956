/** The top of the parabola through three evenly spaced values, of which the middle one is the greatest. */
export function vertex(before: number, middle: number, after: number): number {
  const bend = 2 * middle - before - after;
  return bend > 0 ? middle + (after - before) ** 2 / (8 * bend) : middle;
}
