import { sourceOf } from './bytes/source.js';
import { DataError, quote, quoteAll } from './error.js';
import { IN_MEMORY, type Host } from './host.js';
import { openRun } from './open.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { checkAlike, loadRun, unitsOf, type Frame, type NamedRun, type Run } from './run.js';
import { decodeParameterTable, type NumberedRow } from './table/decode.js';
import { splitUnit } from './table/titles.js';

export const TABLE = 'params.csv';

/** A row of a set's table, with its run's file. */
export type Listed = NumberedRow & { readonly path: string };

/** A name as Windows and macOS compare it. */
export const fold = (name: string): string => name.normalize().toLowerCase();

/**
 * Finds the file of every row before any is read, so that a typo fails at once. `locate` gives a file's path, and
 * `identify` the same text for any two paths of one file.
 */
export function listRows(
  table: string,
  rows: readonly NumberedRow[],
  locate: (file: string) => string | undefined,
  identify = (path: string) => path,
): Listed[] {
  const firstLines = new Map<string, number>();
  return rows.map((row) => {
    const { file, line, mu } = row;
    if (file === undefined) {
      const found = quoteAll(Object.keys(mu));
      throw new DataError(table, `there is no column "file" beside ${found}. Add one that names each run's file.`);
    }
    const path = locate(file) ?? locate(`${file}.npz`);
    if (path === undefined) {
      throw new DataError(
        table,
        `line ${line} lists ${JSON.stringify(file)}, but there is no such file. Paths are relative to this table's folder.`,
      );
    }
    const identity = identify(path);
    if (firstLines.has(identity)) {
      throw new DataError(
        table,
        `line ${line} lists ${quote(file)}, the same file as line ${firstLines.get(identity)}. No run may be listed twice.`,
      );
    }
    firstLines.set(identity, line);
    return { ...row, path };
  });
}

export function noTable(folder: string, contents: readonly string[]): DataError {
  return new DataError(
    folder,
    `there is no ${TABLE}; the folder holds ${quoteAll(contents)}. ` +
      'Add one, with a column "file" and a column for each parameter.',
  );
}

/** Reads the listed runs in turn. Each gets its row's parameters and split, and they share one geometry. */
export async function gatherRuns<R extends Frame>(
  rows: readonly Listed[],
  read: (path: string) => Promise<R>,
): Promise<R[]> {
  const runs: R[] = [];
  let placed: R | undefined;
  for (const { path, mu, split } of rows) {
    const { units, ...own } = await read(path);
    const stored = new Map(Object.entries(units?.parameters ?? {}));
    const parameters = Object.keys(mu).map((name) => [name, splitUnit(name)[1] ?? stored.get(name)] as const);
    const run = {
      ...own,
      mu,
      ...(split && { split }),
      ...unitsOf(units?.time, Object.entries(units?.channels ?? {}), parameters),
    } as R;
    for (const earlier of new Set([runs[0], placed])) if (earlier) checkAlike(run, earlier);
    if (run.geometry) placed ??= run;
    runs.push(run.geometry ? { ...run, geometry: placed!.geometry } : run);
  }
  return placed ? runs.map((run) => ({ ...run, geometry: placed.geometry })) : runs;
}

/** What was inferred about any of the runs, each thing once, as it is said of the first run to which it applies. */
export function notesOf(runs: readonly Pick<Run, 'name' | 'notes'>[]): string[] {
  const byKind = new Map<string, string>();
  for (const { name = '', notes = [] } of runs) {
    for (const note of notes) {
      // Runs of other lengths do not make a note new, but another axis of time does.
      const kind = note.replace(name, '').replaceAll(/(?<!Axis )\d+/g, '');
      if (!byKind.has(kind)) byKind.set(kind, note);
    }
  }
  return [...byKind.values()];
}

export interface NamedBytes {
  /** A file's name, or its path with forward slashes. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/**
 * Reads a set of runs of any format from files in memory, such as those dropped on a page, as `readRuns` reads a
 * folder. One of them is its `params.csv`. A file is found by its path, or else by its name alone if that is unique.
 */
export async function decodeRuns(files: readonly NamedBytes[], options: ReadOptions = {}): Promise<NamedRun[]> {
  checkReadOptions('decodeRuns', options);
  const last = (path: string) => fold(path.slice(path.lastIndexOf('/') + 1));
  const [byPath, byName] = [new Map<string, NamedBytes>(), new Map<string, NamedBytes[]>()];
  for (const file of files) {
    byPath.set(fold(file.name), file);
    (byName.get(last(file.name)) ?? byName.set(last(file.name), []).get(last(file.name))!).push(file);
  }
  const beside: Host['beside'] = (from, path) => {
    const whole = from.slice(0, from.lastIndexOf('/') + 1) + path.replace(/^(\.\/)+/, '');
    const namesakes = byName.get(last(path)) ?? [];
    const file =
      namesakes.find(({ name }) => name === whole) ??
      byPath.get(fold(whole)) ??
      (namesakes.length === 1 ? namesakes[0] : undefined);
    return file && sourceOf(file.bytes, file.name);
  };

  const tables = byName.get(TABLE) ?? [];
  const names = (own: readonly NamedBytes[]) => own.map(({ name }) => name);
  if (tables.length === 0) throw noTable('the runs', names(files));
  if (tables.length > 1)
    throw new DataError('the runs', `there are several tables, ${quoteAll(names(tables))}. Give one set at a time.`);
  const [{ name: table, bytes }] = tables;
  const rows = listRows(table, decodeParameterTable(bytes, table), (file) => beside(table, file)?.name);
  const host = { ...IN_MEMORY, beside };
  return gatherRuns(rows, async (path) => loadRun(await openRun(beside('', path)!, { options, host })));
}
