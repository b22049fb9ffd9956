import { join } from 'node:path';
import { fitFolder } from '@pnode/experiments/fit';
import { blob } from './blob.js';
import { writeFolder } from './folder.js';
import { front } from './front.js';
import { pulse } from './pulse.js';
import type { Simulator } from './simulator.js';

export const SIMULATORS: Readonly<Record<string, Simulator>> = { front, blob, pulse };

/** All on the test runs: root-mean-square errors, the median and the largest, and the share of values inside the band. */
export interface Outcome {
  readonly error: number;
  readonly median: number;
  readonly worst: number;
  readonly baselines: Readonly<Record<string, number>>;
  readonly coverage: number;
  readonly seconds: number;
  readonly page?: string;
}

export interface StudyOptions {
  /** Draws the runs. */
  readonly seed?: number;
  readonly steps?: number;
  readonly ensemble?: number;
}

/** Writes 20 runs and 10 test runs into `folder`, and fits them as `pnode fit` does. */
export async function study(name: string, folder: string, { seed, ...choices }: StudyOptions = {}): Promise<Outcome> {
  if (!Object.hasOwn(SIMULATORS, name))
    throw new RangeError(`Choose from ${Object.keys(SIMULATORS).join(', ')}, not "${name}".`);
  await writeFolder(join(folder, name), SIMULATORS[name], { seed });
  const began = performance.now();
  const { runs, report, page } = await fitFolder(join(folder, name), {
    ...choices,
    out: join(folder, `${name}.pnode`),
    replace: true,
  });
  const tests = runs.flatMap(({ split, error }, i) =>
    split === 'test' ? [{ error, coverage: report!.runs[i].coverage! }] : [],
  );
  const errors = tests.map(({ error }) => error).sort((a, b) => a - b);
  return {
    error: report!.comparison!.surrogate,
    median: (errors[(errors.length - 1) >> 1] + errors[errors.length >> 1]) / 2,
    worst: errors[errors.length - 1],
    baselines: report!.comparison!.baselines,
    coverage: tests.reduce((sum, { coverage }) => sum + coverage, 0) / tests.length,
    seconds: (performance.now() - began) / 1000,
    page,
  };
}
