import { homeOf, type Buffer } from './kernel.js';

/** Floats to a cache line. Buffers start on one, so that no vector straddles two and no two threads share one. */
export const LINE = 16;

export const toLines = (floats: number): number => LINE * Math.ceil(floats / LINE);

export interface Arena {
  readonly offsets: ReadonlyMap<Buffer, number>;
  readonly size: number;
}

/**
 * Lays out the buffers of one life so that those in use at different times share memory. `moments` lists, in order,
 * the buffers in use at each moment; a buffer is alive from its first moment to its last. None crosses a
 * multiple of `bank`.
 */
export function planArena(moments: readonly (readonly Buffer[])[], life: Buffer['life'], bank = Infinity): Arena {
  const lives = new Map<Buffer, { first: number; last: number }>();
  moments.forEach((buffers, moment) => {
    for (const buffer of buffers.map(homeOf)) {
      if (buffer.life === life) lives.set(buffer, { first: lives.get(buffer)?.first ?? moment, last: moment });
    }
  });
  const offsets = new Map<Buffer, number>();
  let live: { start: number; end: number; last: number }[] = [];
  let size = 0;
  for (const [buffer, { first, last }] of lives) {
    live = live.filter((block) => block.last >= first).sort((a, b) => a.start - b.start);
    const length = toLines(buffer.size);
    const from = (free: number): number => ((free % bank) + length > bank ? bank * Math.ceil(free / bank) : free);
    const start = live.reduce(
      (free, block) => (block.start - free >= length ? free : from(Math.max(free, block.end))),
      0,
    );
    live.push({ start, end: start + length, last });
    offsets.set(buffer, start);
    size = Math.max(size, start + length);
  }
  return { offsets, size };
}
