import { range } from '@pnode/engine';

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Up to `most` positions below `count`, one from each equal stretch, at offsets that line up with no grid. */
export const spreadOver = (count: number, most: number): number[] =>
  count <= most
    ? range(count)
    : [...new Set(range(most).map((i) => Math.floor(((i + (((i + 1) * GOLDEN) % 1)) * count) / most)))];
