import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm, rmdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readBytes, writeBytes } from '@pnode/io/node';
import type { CheckpointStore, RunSource } from '@pnode/train';

const checkpointFolderOf = (out: string): string => `${out}.checkpoints`;

/** The checkpoints of one command on one state of its files. Those of other commands lie beside them, untouched. */
export async function checkpointsFor(
  out: string,
  runs: readonly (RunSource & { readonly name: string })[],
  settings: unknown,
): Promise<CheckpointStore> {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const { name, mu, split } of runs) {
    const { size, mtimeMs } = await stat(name);
    // Whole seconds are what every machine on a shared folder agrees on.
    hash.update(JSON.stringify([mu, split, size, Math.floor(mtimeMs / 1000)]));
  }
  const key = hash.digest('hex').slice(0, 12);
  const pathOf = (name: string): string => join(checkpointFolderOf(out), `${key}-${name}.pnode`);
  return {
    load: async (name) => (existsSync(pathOf(name)) ? readBytes(pathOf(name)) : undefined),
    save: (name, bytes) => writeBytes(pathOf(name), bytes),
  };
}

/** Checkpoints, and the drafts of them that a kill leaves. */
const OUR_FILES = /^([\da-f]{12}-.*\.pnode|\.[\da-f-]{36}\.tmp)$/;

/** Removes all the checkpoints of `out`, and their folder unless it holds something else. */
export async function removeCheckpoints(out: string): Promise<void> {
  const folder = checkpointFolderOf(out);
  if (!existsSync(folder)) return;
  const names = await readdir(folder);
  const ours = names.filter((name) => OUR_FILES.test(name));
  for (const name of ours) await rm(join(folder, name), { force: true });
  if (ours.length === names.length) await rmdir(folder);
}
