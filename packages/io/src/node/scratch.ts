import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryStore, type Host } from '../host.js';
import { readAt } from './source.js';
import { onFileNow } from './system-error.js';

/** The bytes that a set of open runs keeps in memory. */
const BUDGET = 128 * 2 ** 20;

interface Scratch {
  readonly descriptor: number;
  end: number;
}

const closer = new FinalizationRegistry<number>((descriptor) => closeSync(descriptor));

/** A file with no name, which the system reclaims however the process ends. */
function openScratch(): Scratch {
  const path = join(tmpdir(), `pnode-${randomUUID()}`);
  const scratch = { descriptor: openSync(path, 'wx+', 0o600), end: 0 };
  unlinkSync(path);
  closer.register(scratch, scratch.descriptor);
  return scratch;
}

/** Gives stores in memory until `budget` bytes are spent, and then in one scratch file, which lives as long as any. */
export function spillingStores(budget = BUDGET): Host['keep'] {
  const name = `a scratch file in ${tmpdir()} (set TMPDIR to move it)`;
  let shared: Scratch | undefined;
  return (size) => {
    if (size <= budget) {
      budget -= size;
      return memoryStore(size);
    }
    const scratch = (shared ??= onFileNow(name, 'written', openScratch));
    const start = scratch.end;
    let end = start;
    scratch.end += size;
    return {
      append: (bytes) =>
        onFileNow(name, 'written', () => {
          for (let done = 0; done < bytes.length;) {
            done += writeSync(scratch.descriptor, bytes, done, bytes.length - done, end + done);
          }
          end += bytes.length;
        }),
      read: (at, length, spare) =>
        onFileNow(name, 'read', () => readAt(scratch.descriptor, start + at, length, name, spare)),
    };
  };
}
