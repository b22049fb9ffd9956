import { DataError, quote } from './error.js';
import { decodeRun } from './numpy/run.js';
import type { ReadOptions } from './options.js';
import type { Run } from './run.js';
import { decodeParameterTable } from './table/decode.js';

/** Reads a set of runs from files in memory, among them its `params.csv`. */
export async function decodeRuns(
  files: readonly { readonly name: string; readonly bytes: Uint8Array }[],
  _options: ReadOptions = {},
): Promise<(Run & { readonly name: string })[]> {
  const find = (name: string) => {
    const found = files.find((file) => file.name.split('/').at(-1) === name);
    if (found) return found.bytes;
    throw new DataError('the files', `there is no ${quote(name)} among them.`);
  };
  return decodeParameterTable(find('params.csv'), 'params.csv').map(({ file = '', mu, split }) => ({
    ...decodeRun(find(file), file),
    mu,
    ...(split && { split }),
  }));
}
