import { DataError } from '../error.js';
import { LIMITS } from '../limits.js';
import { decodeRun, encodeRun } from '../numpy/run.js';
import type { ReadOptions } from '../options.js';
import type { Run } from '../run.js';
import { decodeParameterTable, type NumberedRow, type ParameterRow } from '../table/decode.js';
import { encodeParameterTable } from '../table/encode.js';
import { readBytes, writeBytes } from './bytes.js';

/** Reads and checks the run in an `.npz` file, as `decodeRun` does. Its `name` is `path`. */
export async function readRun(path: string, _options: ReadOptions = {}): Promise<Run & { readonly name: string }> {
  return decodeRun(await readBytes(path), path);
}

/** Checks a run and writes it atomically as an `.npz` file, as `encodeRun` does, creating missing folders. */
export async function writeRun(path: string, run: Run): Promise<void> {
  if (/\.(?!npz$)[a-z][a-z\d]*$/i.test(path)) {
    throw new DataError(path, 'a run is written in the .npz format. Give a name that ends in .npz.');
  }
  await writeBytes(path, encodeRun(run, path));
}

/** Reads a parameter table, with or without `file` and `split` columns, as `decodeParameterTable` does. */
export async function readParameterTable(path: string): Promise<NumberedRow[]> {
  return decodeParameterTable(await readBytes(path, LIMITS.tableBytes), path);
}

/** Writes a parameter table atomically, as `encodeParameterTable` does, creating missing folders. */
export async function writeParameterTable(path: string, rows: readonly ParameterRow[]): Promise<void> {
  await writeBytes(path, encodeParameterTable(rows, path));
}
