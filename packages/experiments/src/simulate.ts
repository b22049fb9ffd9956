import { checkOptions, type Shape } from '@pnode/engine';
import type { Values } from '@pnode/fom';
import { writeRun } from '@pnode/io/node';
import { checkOutput } from './output.js';
import { placedRun } from './placed-run.js';
import { loadProblem } from './problem.js';

export type { QueuedArray, SlurmOptions } from './cluster/options.js';
export { SlurmError } from './cluster/slurm.js';
export type { Design } from './sweep/entries.js';
export { simulateSweep, SweepError, type FailedRun, type SweepOptions, type SweepResult } from './sweep/sweep.js';
export { loadProblem };

/** A run that has been saved. */
export interface WrittenRun {
  readonly file: string;
  readonly mu: Values;
  readonly shape: Shape;
}

/** Simulates a problem, as `loadProblem` finds it, with `set` overriding its parameters and settings, and saves it. */
export async function simulateToFile(
  source: string,
  options: { readonly out: string; readonly set?: Values },
): Promise<WrittenRun> {
  checkOptions('simulateToFile', options, ['out', 'set']);
  const { out, set } = options;
  const problem = await loadProblem(source);
  await checkOutput(out, [source]);
  const run = placedRun(problem, set);
  await writeRun(out, run);
  return { file: out, mu: run.mu, shape: run.shape };
}
