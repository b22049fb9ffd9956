import { DataError } from '../error.js';
import { LIMITS } from '../limits.js';
import { encodeRun } from '../numpy/run.js';
import { openRun } from '../open.js';
import { checkReadOptions, type ReadOptions } from '../options.js';
import { loadRun, type NamedRun, type Run } from '../run.js';
import { decodeParameterTable, type NumberedRow, type ParameterRow } from '../table/decode.js';
import { encodeRunTable } from '../table/encode-run.js';
import { encodeParameterTable } from '../table/encode.js';
import { readBytes, writeBytes } from './bytes.js';
import { diskHost } from './host.js';
import { openSource } from './source.js';

/** Reads and checks the run in a file of any format. Its `name` is `path`. */
export async function readRun(path: string, options: ReadOptions = {}): Promise<NamedRun> {
  checkReadOptions('readRun', options);
  return loadRun(await openRun(await openSource(path), { options, host: diskHost() }));
}

/**
 * Checks a run and writes it atomically, creating missing folders. The end of `path` gives the format: `.npz` or none
 * as `encodeRun`, `.csv` or `.tsv` as `encodeRunTable`, and `.pvd` as `encodeVtk`.
 */
export async function writeRun(path: string, run: Run): Promise<void> {
  const format = /\.([a-z][a-z\d]*)$/i.exec(path)?.[1].toLowerCase() ?? 'npz';
  if (format === 'npz') return writeBytes(path, encodeRun(run, path));
  if (format === 'csv' || format === 'tsv') return writeBytes(path, encodeRunTable(run, path));
  if (format === 'pvd') return (await import('./vtk.js')).writeVtk(path, run);
  throw new DataError(
    path,
    'a run cannot be written in this format. Give a name that ends in .npz, .csv, .tsv or .pvd.',
  );
}

/** Reads a parameter table, with or without `file` and `split` columns, as `decodeParameterTable` does. */
export async function readParameterTable(path: string): Promise<NumberedRow[]> {
  return decodeParameterTable(await readBytes(path, LIMITS.tableBytes), path);
}

/** Writes a parameter table atomically, as `encodeParameterTable` does, creating missing folders. */
export async function writeParameterTable(path: string, rows: readonly ParameterRow[]): Promise<void> {
  await writeBytes(path, encodeParameterTable(rows, path));
}
