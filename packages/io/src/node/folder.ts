import { readdir, realpath } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { DataError, quote, quoteAll } from '../error.js';
import type { ReadOptions } from '../options.js';
import { checkAlike, type Run, type StoredRun } from '../run.js';
import type { NumberedRow } from '../table/decode.js';
import { readParameterTable, readRun } from './files.js';
import { locator } from './locate.js';
import { onFile } from './system-error.js';

const TABLE = 'params.csv';

/**
 * Reads the runs that `params.csv` in `folder` lists, in its order. Each has the table's `mu` and `split`, and its
 * path as `name`. They must all have one shape and fit in memory together.
 */
export async function readRuns(
  folder: string,
  options: ReadOptions = {},
): Promise<(Run & { readonly name: string })[]> {
  const entries = await onFile(folder, 'read', () => listRuns(folder));
  const runs: (Run & { readonly name: string })[] = [];
  for (const { path, mu, split } of entries) {
    const run = { ...(await readRun(path, options)), mu, ...(split && { split }) };
    if (runs.length === 0) checkMemory(folder, entries.length, run.u.byteLength);
    else checkAlike(run, runs[0]);
    runs.push(run);
  }
  return runs;
}

/** Opens the runs that `params.csv` in `folder` lists, to be read snapshot by snapshot. */
export async function openRuns(folder: string, options: ReadOptions = {}): Promise<StoredRun[]> {
  return (await readRuns(folder, options)).map(({ u, ...run }) => {
    const size = u.length / run.t.length;
    return { ...run, snapshot: (n) => u.subarray(n * size, (n + 1) * size) };
  });
}

/** The table's rows with their files' paths. Every file is found before any is read, so a typo fails at once. */
export async function listRuns(folder: string): Promise<(NumberedRow & { readonly path: string })[]> {
  const contents = await readdir(folder);
  const locate = locator();
  const table = locate(join(folder, TABLE));
  if (table === undefined) {
    throw new DataError(
      folder,
      `there is no ${TABLE}; the folder holds ${quoteAll(contents)}. ` +
        'Add one, with a column "file" and a column for each parameter.',
    );
  }

  const firstLines = new Map<string, number>();
  const entries = [];
  for (const row of await readParameterTable(table)) {
    const { file, line, mu } = row;
    if (file === undefined) {
      const found = quoteAll(Object.keys(mu));
      throw new DataError(table, `there is no column "file" beside ${found}. Add one that names each run's .npz.`);
    }
    const expected = isAbsolute(file) ? file : join(folder, file);
    const path = locate(expected) ?? locate(`${expected}.npz`);
    if (path === undefined) {
      throw new DataError(
        table,
        `line ${line} lists ${JSON.stringify(file)}, but there is no such file. Paths are relative to ${folder}.`,
      );
    }
    const identity = await onFile(path, 'read', () => realpath(path));
    if (firstLines.has(identity)) {
      throw new DataError(
        table,
        `line ${line} lists ${quote(file)}, the same file as line ${firstLines.get(identity)}. ` +
          'No run may be listed twice.',
      );
    }
    firstLines.set(identity, line);
    entries.push({ ...row, path });
  }
  return entries;
}

function checkMemory(folder: string, runs: number, bytesEach: number): void {
  if (runs * bytesEach <= totalmem()) return;
  const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;
  throw new DataError(
    folder,
    `${runs} runs take ${gigabytes(runs * bytesEach)}, but this machine has ${gigabytes(totalmem())} of memory. ` +
      'List fewer runs, keep fewer times, or save them as float32.',
  );
}
