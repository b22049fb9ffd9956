import { realpathSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { DataError } from '../error.js';
import { memoryStore, type Host } from '../host.js';
import { openRun } from '../open.js';
import { checkReadOptions, type ReadOptions } from '../options.js';
import { loadRun, storedRun, type Frame, type NamedRun, type OpenRun, type StoredRun } from '../run.js';
import { gatherRuns, listRows, noTable, TABLE, type Listed } from '../set.js';
import { readParameterTable } from './files.js';
import { diskHost } from './host.js';
import { locator } from './locate.js';
import { spillingStores } from './scratch.js';
import { openSource } from './source.js';
import { onFile } from './system-error.js';

/** Opens the runs of a folder in turn, and keeps what `use` makes of each. It is told how many there are. */
export async function visitRuns<R extends Frame>(
  folder: string,
  options: ReadOptions,
  keep: Host['keep'],
  use: (run: OpenRun, count: number) => R,
): Promise<R[]> {
  const [rows, host] = [await onFile(folder, 'read', () => listRuns(folder)), diskHost(keep, folder)];
  return gatherRuns(rows, async (path) => use(await openRun(await openSource(path), { options, host }), rows.length));
}

/**
 * Opens the runs that `params.csv` in `folder` lists, in its order, to be read snapshot by snapshot. Each has the
 * table's `mu` and `split`, and its path as `name`. They share one snapshot shape and geometry, but may differ in their
 * times. Whatever cannot be read in place is copied now, to 128 MiB of memory and then to a scratch file.
 */
export async function openRuns(folder: string, options: ReadOptions = {}): Promise<StoredRun[]> {
  checkReadOptions('openRuns', options);
  return visitRuns(folder, options, spillingStores(), storedRun);
}

/** Reads the same runs as `openRuns` into memory, and checks their values. */
export async function readRuns(folder: string, options: ReadOptions = {}): Promise<NamedRun[]> {
  checkReadOptions('readRuns', options);
  let [done, bytes] = [0, 0];
  return visitRuns(folder, options, memoryStore, (opened, count) => {
    const run = loadRun(opened);
    checkMemory(folder, count, (bytes += run.u.byteLength) / ++done);
    return run;
  });
}

/** The rows of a folder's table, with their files' paths. */
export async function listRuns(folder: string): Promise<Listed[]> {
  if ((await stat(folder)).isFile()) {
    throw new DataError(folder, `it is a file, but a set of runs is a folder with a ${TABLE}. Give the folder.`);
  }
  const contents = await readdir(folder);
  const locate = locator();
  const table = locate(join(folder, TABLE));
  if (table === undefined) throw noTable(folder, contents);
  const rows = await readParameterTable(table);
  return listRows(table, rows, (file) => locate(isAbsolute(file) ? file : join(folder, file)), realpathSync);
}

function checkMemory(folder: string, runs: number, bytesEach: number): void {
  if (runs * bytesEach <= totalmem()) return;
  const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;
  throw new DataError(
    folder,
    `${runs} runs take ${gigabytes(runs * bytesEach)}, but this machine has ${gigabytes(totalmem())} of memory. ` +
      'Use openRuns, which leaves them on disk.',
  );
}
