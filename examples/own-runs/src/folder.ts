import { join } from 'node:path';
import { writeParameterTable, writeRun } from '@pnode/io/node';
import { runsOf, seeded } from './design.js';
import type { Simulator } from './simulator.js';

/** Writes runs for `fit` to split as it likes, and fresh ones that are marked `test`. */
export async function writeFolder(
  folder: string,
  simulator: Simulator,
  { runs = 20, tests = 10, seed = 1 } = {},
): Promise<void> {
  const random = seeded(seed);
  const all = [...runsOf(simulator, runs, random), ...runsOf(simulator, tests, random)];
  const rows = all.map(({ mu }, i) => ({ file: `run-${i}.npz`, mu, split: i < runs ? undefined : ('test' as const) }));
  for (const [i, run] of all.entries()) await writeRun(join(folder, rows[i].file), run);
  await writeParameterTable(join(folder, 'params.csv'), rows);
}
