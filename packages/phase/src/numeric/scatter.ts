import { goldenRatio } from '@pnode/engine';

/** `count` points spread evenly through the unit cube, the same on every call. */
export function scatter(count: number, size: number): number[][] {
  const ratio = goldenRatio(size);
  // In many dimensions the first multiples lie near one line, so they are skipped.
  const skipped = 97 * size;
  return Array.from({ length: count }, (_, k) =>
    Array.from({ length: size }, (_, i) => ((skipped + k) * ratio ** -(i + 1)) % 1),
  );
}
