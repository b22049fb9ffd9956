import { stat } from 'node:fs/promises';
import { DataError, quoteAll } from '../error.js';
import { checkReadOptions } from '../options.js';
import { openSeries } from '../series/decode.js';
import type { Series, SeriesOptions } from '../series/series.js';
import { listRuns } from './folder.js';
import { diskHost } from './host.js';
import { openSource } from './source.js';
import { onFile } from './system-error.js';

/**
 * Reads time series, as `decodeSeries` does, from files of any format and from folders that have a `params.csv`. A
 * folder's table gives its runs' parameters and splits. `files` are the files that held series.
 */
export async function readSeries(
  paths: readonly string[],
  options: SeriesOptions = {},
): Promise<Series & { readonly files: readonly string[] }> {
  checkReadOptions('readSeries', options, ['parameters']);
  const host = diskHost();
  const [runs, notes, files]: [Series['runs'][number][], string[], string[]] = [[], [], []];
  for (const path of paths) {
    const listed = await onFile(path, 'read', async () =>
      (await stat(path)).isDirectory() ? listRuns(path) : undefined,
    );
    for (const [i, file] of (listed?.map((row) => row.path) ?? [path]).entries()) {
      const [series, row] = [await openSeries(await openSource(file), options, host), listed?.[i]];
      for (const run of series.runs) runs.push(row ? { ...run, mu: { ...run.mu, ...row.mu }, split: row.split } : run);
      notes.push(...series.notes);
      files.push(file);
    }
  }
  const first = runs.find(({ channels }) => channels);
  const odd = runs.find(({ channels }) => channels && JSON.stringify(channels) !== JSON.stringify(first?.channels));
  if (first?.channels && odd?.channels) {
    throw new DataError(
      odd.name,
      `the state is ${quoteAll(odd.channels)}, but in ${first.name} it is ${quoteAll(first.channels)}. Name it with --columns.`,
    );
  }
  return { runs, notes, files };
}
