import { randomBytes } from 'node:crypto';
import { readFile, rm, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Run } from '../run.js';
import { encodeVtk } from '../vtk/encode.js';
import { writeBytes } from './bytes.js';

/** Takes away the files that `writeVtk` listed in a `.pvd`, and their folder unless it holds something else. */
async function removeSteps(folder: string, stem: string, listing: string): Promise<void> {
  const entries = [...listing.matchAll(/ file="(([^"/]*)-[\da-f]{8})\/(\d+\.vt[iru])"/g)].filter(
    (own) => own[2] === stem,
  );
  for (const [, steps, , file] of entries) await rm(join(folder, steps, file), { force: true });
  if (entries.length > 0) await rmdir(join(folder, entries[0][1]));
}

/**
 * Writes a run for ParaView, atomically as a set. The snapshots go to a new folder, so the `.pvd`, which is replaced
 * last, lists either all of the old ones or all of the new.
 */
export async function writeVtk(path: string, run: Run): Promise<void> {
  const [folder, stem] = [
    dirname(path),
    basename(path)
      .slice(0, -'.pvd'.length)
      .replace(/[^\p{L}\p{N} ._-]/gu, '_'),
  ];
  const steps = `${stem}-${randomBytes(4).toString('hex')}`;
  const old = (await stat(path).catch(() => undefined))?.isFile() ? await readFile(path, 'utf8').catch(() => '') : '';
  try {
    for (const { name, bytes } of encodeVtk(run, path, steps))
      await writeBytes(name === path ? path : join(folder, name), bytes);
  } catch (error) {
    await rm(join(folder, steps), { recursive: true, force: true }).catch(() => {});
    throw error;
  }
  // The new set is whole, whether or not the old one can be cleared away.
  await removeSteps(folder, stem, old).catch(() => {});
}
