import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DataError } from '../error.js';
import { LIMITS } from '../limits.js';
import { onFile } from './system-error.js';

/** Reads a whole file of at most `limit` bytes. A failure is a `DataError` that names the file and the cause. */
export function readBytes(path: string, limit: number = LIMITS.archiveBytes): Promise<Uint8Array> {
  return onFile(path, 'read', async () => {
    const { size } = await stat(path);
    if (size > limit) throw new DataError(path, `the file has ${size} bytes, over the limit of ${limit}.`);
    return readFile(path);
  });
}

/**
 * Writes a file atomically, creating missing folders: after a crash or a full disk, `path` holds either all of its old
 * contents or all of the new. A file that is replaced keeps its permissions, and a symbolic link to it stays a link.
 */
export function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  return onFile(path, 'written', async () => {
    await mkdir(dirname(path), { recursive: true });
    const existing = await stat(path).catch(() => undefined);
    // Renaming would put a file in the place of a pipe or device.
    if (existing && !existing.isFile()) return writeFile(path, bytes);

    // write-file-atomic is not used because it ignores a short write, and so publishes half a file on a full disk.
    const target = existing ? await realpath(path) : path;
    const draft = join(dirname(target), `.${randomUUID()}.tmp`);
    const handle = await open(draft, 'wx');
    try {
      try {
        if (existing) await handle.chmod(existing.mode);
        await handle.writeFile(bytes);
        await handle.sync();
      } finally {
        await handle.close();
      }
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}
