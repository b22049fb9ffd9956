import { Inflate } from 'fflate';
import { readerOf, viewOf, type Reader, type Source } from './source.js';

/** Deflate cannot shrink anything further. */
export const BEST_RATIO = 1032;
/** Input is fed in steps that grow to this, so a header costs little and no step yields over 17 MB. */
const LONGEST_STEP = 2 ** 14;
/** No block of a real stream is this long before it yields anything. */
const LONGEST_SILENCE = 2 ** 18;

type Packed = Pick<Source, 'size' | 'read'>;

/** Reads a raw deflate stream, unpacking little more than is asked for. Throws an Error if it is damaged or ends. */
export function inflater({ size, read }: Packed): Reader {
  const ready: Uint8Array[] = [];
  const stream = new Inflate((piece) => piece.length > 0 && ready.push(piece));
  let [at, step] = [0, 256];
  return readerOf(() => {
    for (const from = at; ready.length === 0; step = Math.min(2 * step, LONGEST_STEP)) {
      if (at >= size || at - from > LONGEST_SILENCE) throw new RangeError('the compressed data end early');
      const piece = read(at, Math.min(step, size - at));
      stream.push(piece, (at += piece.length) === size);
    }
    return ready.shift()!;
  });
}

function adler32(bytes: Uint8Array, before: number): number {
  let [a, b] = [before & 0xffff, before >>> 16];
  // The sums of this many bytes stay below 2³¹.
  for (let i = 0; i < bytes.length; a %= 65521, b %= 65521) {
    for (const end = Math.min(i + 3800, bytes.length); i < end; i++) b += a += bytes[i];
  }
  return b * 65536 + a;
}

/** Reads a zlib stream of `length` bytes, and on reaching the last verifies its checksum, which fflate does not. */
export function zlibReader({ size, read }: Packed, length: number): Reader {
  const reader = inflater({ size: size - 6, read: (at, count) => read(at + 2, count) });
  let [sum, left] = [1, length];
  return (count) => {
    if ((left -= count) < 0) throw new RangeError('the compressed data end early');
    const bytes = reader(count);
    sum = adler32(bytes, sum);
    if (left === 0 && sum !== viewOf(read(size - 4, 4)).getUint32(0)) throw new RangeError('a checksum fails');
    return bytes;
  };
}
