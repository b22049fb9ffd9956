import { damaged } from '../error.js';

/** A file, on disk or in memory. */
export interface Source {
  readonly name: string;
  readonly size: number;
  /** Exactly `length` bytes, which the caller may keep and change, or a `DataError`. They may be put in `spare`. */
  readonly read: (at: number, length: number, spare?: ArrayBufferView) => Uint8Array;
}

/** Gives the next `length` bytes in a buffer of their own, or throws. */
export type Reader = (length: number) => Uint8Array;

/** A stretch of bytes that can be read from its start, and if it is not compressed, from anywhere. */
export interface Bytes {
  readonly size: number;
  readonly open: () => Reader;
  readonly read?: Source['read'];
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** A source that never asks `read` for what lies outside it. */
export function bounded(name: string, size: number, read: Source['read']): Source {
  return {
    name,
    size,
    read(at, length, spare) {
      if (at >= 0 && length >= 0 && at + length <= size) return read(at, length, spare);
      throw damaged(name);
    },
  };
}

export const sourceOf = (bytes: Uint8Array, name: string): Source =>
  bounded(name, bytes.length, (at, length) => new Uint8Array(bytes.subarray(at, at + length)));

/** The first bytes of a file, or all of a shorter one. */
export const headOf = ({ read, size }: Source, length: number): Uint8Array => read(0, Math.min(length, size));

/** Turns reading at any position into reading in order. */
export function inOrder<T>(read: (at: number, length: number) => T, at = 0): (length: number) => T {
  return (length) => read((at += length) - length, length);
}

export function stretchOf(source: Source, start: number, size: number): Required<Bytes> {
  if (!(start + size <= source.size)) throw damaged(source.name);
  const { read } = bounded(source.name, size, (at, length, spare) => source.read(start + at, length, spare));
  return { size, read, open: () => inOrder(read) };
}

/** Reads across pieces of any length. `more` gives the next, and is told how many bytes are still wanted. */
export function readerOf(more: (wanted: number) => Uint8Array): Reader {
  let rest: Uint8Array = new Uint8Array();
  return (length) => {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      if (rest.length === 0) rest = more(length - filled);
      const piece = rest.subarray(0, length - filled);
      bytes.set(piece, filled);
      filled += piece.length;
      rest = rest.subarray(piece.length);
    }
    return bytes;
  };
}

export function skip(reader: Reader, length: number): void {
  for (let left = length; left > 0; left -= 2 ** 20) reader(Math.min(left, 2 ** 20));
}

/** What follows the first `start` bytes. */
export function after({ size, open, read }: Bytes, start: number): Bytes {
  return {
    size: size - start,
    read: read && ((at, length, spare) => read(start + at, length, spare)),
    open() {
      const reader = open();
      skip(reader, start);
      return reader;
    },
  };
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const queue = pieces.values();
  return readerOf(() => queue.next().value!)(pieces.reduce((sum, { length }) => sum + length, 0));
}
