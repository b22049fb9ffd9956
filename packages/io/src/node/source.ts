import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bounded, sourceOf, type Source } from '../bytes/source.js';
import { damaged, DataError } from '../error.js';
import { LIMITS } from '../limits.js';
import { readBytes } from './bytes.js';
import { onFile, onFileNow } from './system-error.js';

/** Exactly `length` bytes of an open file, which messages call `name`. */
export function readAt(descriptor: number, at: number, length: number, name: string): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length;) {
    const count = readSync(descriptor, bytes, filled, Math.min(length - filled, 2 ** 30), at + filled);
    if (count === 0) throw damaged(name);
    filled += count;
  }
  return bytes;
}

/** A regular file. It is opened for each read, so a set of any number of runs holds no descriptors. */
export function fileSource(path: string, { size, mtimeMs }: Stats): Source {
  const absolute = resolve(path);
  return bounded(path, size, (at, length) =>
    onFileNow(path, 'read', () => {
      const descriptor = openSync(absolute, 'r');
      try {
        const now = fstatSync(descriptor);
        if (now.size === size && now.mtimeMs === mtimeMs) return readAt(descriptor, at, length, path);
        throw new DataError(path, 'the file has changed since it was opened. Start again once it is complete.');
      } finally {
        closeSync(descriptor);
      }
    }),
  );
}

/** Any file. A pipe, which can be read only once, is read whole. */
export async function openSource(path: string): Promise<Source> {
  const stats = await onFile(path, 'read', () => stat(path));
  return stats.isFile() ? fileSource(path, stats) : sourceOf(await readBytes(path), path);
}

/** As many as Node's pool has threads. */
const PARTS = 4;

/**
 * Reads ahead a file that is mostly one array, which will be read whole and once, and hands that over without a copy.
 * The time goes into touching new memory for the first time, so threads share the work.
 */
export async function readAhead(source: Source): Promise<Source> {
  const { name, size } = source;
  if (size > LIMITS.archiveBytes || !(await stat(name)).isFile()) return source;
  let held: Uint8Array | undefined = new Uint8Array(size);
  const [bytes, step, handle] = [held, Math.ceil(size / PARTS), await open(name)];
  const fill = async (from: number, to: number): Promise<void> => {
    for (let at = from; at < to;) {
      const { bytesRead } = await handle.read(bytes, at, to - at, at);
      if (bytesRead === 0) throw damaged(name);
      at += bytesRead;
    }
  };
  const parts = Array.from({ length: PARTS }, (_, i) => fill(i * step, Math.min(size, (i + 1) * step)));
  await Promise.all(parts).finally(() => handle.close());
  return bounded(name, size, (at, length) => {
    if (!held) return source.read(at, length);
    if (2 * length <= size || at % 8 !== 0) return held.slice(at, at + length);
    held = undefined;
    return bytes.subarray(at, at + length);
  });
}
