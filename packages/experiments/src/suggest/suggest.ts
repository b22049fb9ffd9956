import { existsSync, statSync } from 'node:fs';
import { checkOptions } from '@pnode/engine';
import { DataError } from '@pnode/io';
import { readParameterTable, writeParameterTable } from '@pnode/io/node';
import { suggestRuns, type Suggestions, type SuggestOptions } from '@pnode/train';
import { about } from '../about.js';
import { checkOutput } from '../output.js';
import { openSurrogate } from './open.js';

export { suggestAndFit, type LoopOptions, type LoopResult } from './loop.js';
export type { Suggestions };

export interface SuggestFileOptions extends Pick<SuggestOptions, 'ranges' | 'seed'> {
  /** Default 4. */
  readonly count?: number;
  /** Where to save them, as a table that `simulateSweep` reads. */
  readonly out?: string;
}

/** Earlier suggestions may be replaced. A table that says which file holds which run is not to be had again. */
async function checkNotRunTable(path: string): Promise<void> {
  if (!existsSync(path) || !statSync(path).isFile() || statSync(path).size === 0) return;
  const isSuggestions = await readParameterTable(path).then(
    ([{ file }]) => file === undefined,
    () => false,
  );
  if (!isSuggestions)
    throw new DataError(path, 'holds something other than suggestions, which would be lost. Choose another name.');
}

/** The next runs to simulate for the surrogate in a file (see `suggestRuns`). */
export async function suggestForFile(path: string, options: SuggestFileOptions = {}): Promise<Suggestions> {
  checkOptions('suggestForFile', options, ['count', 'ranges', 'seed', 'out']);
  const { count = 4, out, ...choices } = options;
  const model = await openSurrogate(path);
  if (out !== undefined) {
    await checkOutput(out, [path]);
    await checkNotRunTable(out);
  }
  const suggestions = await about(path, () => suggestRuns(model, count, choices));
  const rows = suggestions.runs.map((mu) => ({ mu }));
  if (out !== undefined) await writeParameterTable(out, rows);
  return suggestions;
}
