import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bytesOf } from '../arrays/items.js';
import { bounded, sourceOf, type Source } from '../bytes/source.js';
import { damaged, DataError } from '../error.js';
import { readBytes } from './bytes.js';
import { onFile, onFileNow } from './system-error.js';

/** Exactly `length` bytes of an open file, which messages call `name`. They go in `spare` if it is that long. */
export function readAt(
  descriptor: number,
  at: number,
  length: number,
  name: string,
  spare?: ArrayBufferView,
): Uint8Array {
  const bytes = spare?.byteLength === length ? bytesOf(spare) : new Uint8Array(length);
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
  return bounded(path, size, (at, length, spare) =>
    onFileNow(path, 'read', () => {
      const descriptor = openSync(absolute, 'r');
      try {
        const now = fstatSync(descriptor);
        if (now.size === size && now.mtimeMs === mtimeMs) return readAt(descriptor, at, length, path, spare);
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
