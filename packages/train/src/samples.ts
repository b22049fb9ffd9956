import { range } from '@pnode/engine';

/** At most `most` of `items`, evenly spread, with the first and the last among them. */
export const thinned = <T>(items: readonly T[], most: number): readonly T[] =>
  items.length <= most ? items : range(most).map((i) => items[Math.round((i * (items.length - 1)) / (most - 1 || 1))]);

/** Of an even count, the upper of the two middle values. */
export const median = (values: ArrayLike<number>): number => Float64Array.from(values).sort()[values.length >> 1];
