import { decodeRuns, decodeSeries, type ReadOptions } from '@pnode/io';
import type { PickedFile } from '../protocol.js';
import type { Data } from './data.js';

/** A tab holds the files, their runs, and a copy on the device. */
const MOST_BYTES = 2 ** 30;

const isTable = ({ path }: PickedFile): boolean => path.split('/').at(-1)!.toLowerCase() === 'params.csv';

/** Runs for a surrogate if a `params.csv` is among the files, and otherwise time series for a vector field. */
export async function readFiles(picked: readonly PickedFile[], options: ReadOptions): Promise<Data> {
  const size = picked.reduce((sum, { file }) => sum + file.size, 0);
  if (size > MOST_BYTES) {
    throw new RangeError(
      `The files hold ${(size / 2 ** 30).toFixed(1)} GiB, and this page takes 1. "pnode fit" reads data of any size from disk.`,
    );
  }
  const files = await Promise.all(
    picked.map(async ({ path, file }) => ({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
  const table = picked.find(isTable);
  if (table) {
    const name = table.path.split('/').at(-2) ?? 'model';
    return { kind: 'surrogate', name, runs: await decodeRuns(files, options), notes: [] };
  }

  const series = files.map(({ name, bytes }) => decodeSeries(bytes, name, options));
  const hint = 'There is no params.csv, so these are read as time series. Add one to fit a surrogate instead.';
  return {
    kind: 'field',
    name: files[0].name.split('/')[0].replace(/\.\w+$/, ''),
    runs: series.flatMap(({ runs }) => runs),
    notes: [...(files.length > 1 ? [hint] : []), ...series.flatMap(({ notes }) => notes)],
  };
}
