import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join, posix, win32 } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { simulate, type Problem, type Values } from '@pnode/fom';
import { DataError, encodeParameterTable, encodeRun, type NumberedRow, type ParameterRow } from '@pnode/io';
import { readBytes, readParameterTable, writeBytes } from '@pnode/io/node';
import { about } from './about.js';
import { checkOutput, isSameFile, nameBeside } from './output.js';
import { loadProblem } from './problem.js';

export interface SweepOptions {
  /** The path of a table with a row for each run. */
  readonly params: string;
  /** The folder for the runs and their `params.csv`. */
  readonly out: string;
  /** Parameters and settings for every run. */
  readonly set?: Values;
  /** Whether a run in the folder may be replaced by a different one. Default false. */
  readonly force?: boolean;
  readonly onRun?: (done: number, total: number) => void;
}

export interface SweepResult {
  readonly table: string;
  readonly runs: readonly ParameterRow[];
  /** Where the folder's earlier table went, if it had a different one. */
  readonly previousTable?: string;
}

type Entry = NumberedRow & { readonly file: string };

/** Gives each row a file of its own inside the folder, and the parameters that the table leaves out. */
function entriesOf(rows: readonly NumberedRow[], problem: Problem, { params, set = {} }: SweepOptions): Entry[] {
  const twice = Object.keys(set).find((name) => Object.hasOwn(rows[0].mu, name));
  if (twice !== undefined) throw new DataError(params, `"${twice}" is a column, and is also set. Remove one of them.`);
  const others = Object.entries(problem.parameters)
    .filter(([name]) => !Object.hasOwn(rows[0].mu, name))
    .map(([name, parameter]) => [name, Object.hasOwn(set, name) ? set[name] : parameter.default]);

  const lines = new Map<string, number>();
  return rows.map((row, i) => {
    const given = row.file ?? `run-${i}`;
    const file = posix.normalize(/\.npz$/i.test(given) ? given : `${given}.npz`);
    const refuse = (reason: string) => new DataError(params, `line ${row.line} has the file "${given}", ${reason}`);
    if (win32.parse(file).root !== '' || file.startsWith('../')) {
      throw refuse('which is outside the output folder. Give a path relative to the folder, without "..".');
    }
    // Some file systems ignore letter case.
    const key = file.normalize().toLowerCase();
    if (lines.has(key)) throw refuse(`the same as line ${lines.get(key)}. Give each run its own file.`);
    lines.set(key, row.line);
    return { ...row, file, mu: { ...row.mu, ...Object.fromEntries(others) } };
  });
}

const holdsOther = async (path: string, bytes: Uint8Array): Promise<boolean> =>
  existsSync(path) && Buffer.compare(await readBytes(path), bytes) !== 0;

/**
 * Simulates a run for each row of a table, and writes a folder that `fitFolder` reads. A different run that is already
 * there is an error unless `force` is given, and a different `params.csv` is kept under another name.
 */
export async function simulateTable(source: string, options: SweepOptions): Promise<SweepResult> {
  checkOptions('simulateTable', options, ['params', 'out', 'set', 'force', 'onRun']);
  const { params, out, set, force = false, onRun } = options;
  const problem = await loadProblem(source);
  const rows = await readParameterTable(params);
  const entries = entriesOf(rows, problem, options);
  const table = join(out, 'params.csv');
  const tableBytes = encodeParameterTable(entries, params);
  await checkOutput(table);

  // A table that already serves the folder stays as its owner wrote it.
  const isInPlace = rows[0].file !== undefined && isSameFile(params, table);
  let previousTable: string | undefined;
  async function setOldTableAside(): Promise<void> {
    if (!isInPlace && (await holdsOther(table, tableBytes)))
      await rename(table, (previousTable = nameBeside(table, 'old')));
  }

  for (const [i, { file, line, mu }] of entries.entries()) {
    const path = join(out, file);
    const bytes = encodeRun(await about(`${params}, line ${line}`, () => simulate(problem, { ...set, ...mu })), path);
    if (await holdsOther(path, bytes)) {
      if (!force)
        throw new DataError(path, 'holds a different run. Choose another folder, or replace it with --force.');
      // If a later row fails, the old table must not be left describing new runs.
      await setOldTableAside();
    }
    await writeBytes(path, bytes);
    onRun?.(i + 1, entries.length);
  }
  await setOldTableAside();
  if (!isInPlace) await writeBytes(table, tableBytes);
  return { table, runs: entries.map(({ file, mu, split }) => ({ file, mu, split })), previousTable };
}
