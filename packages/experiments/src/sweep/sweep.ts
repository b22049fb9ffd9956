import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { DataError, encodeParameterTable, type ParameterRow } from '@pnode/io';
import { readBytes, writeBytes } from '@pnode/io/node';
import type { SlurmOptions } from '../cluster/options.js';
import { checkSlurm } from '../cluster/slurm.js';
import { checkOutput, isSameFile, nameBeside } from '../output.js';
import { loadProblem } from '../problem.js';
import { digestOfProblem } from './digest.js';
import { entriesOf, rowsOf, type Design } from './entries.js';
import { runJobsOnSlurm } from './tasks.js';
import { runJobs } from './threads.js';

export interface SweepOptions extends Design {
  /** The folder for the runs and their `params.csv`. */
  readonly out: string;
  /** Whether a run in the folder may be replaced by a different one. Default false. */
  readonly force?: boolean;
  /** How many runs go at once. Default: one for each core. With `slurm`, how many in each task; default 1. */
  readonly threads?: number;
  /** Runs the sweep as a Slurm job array, and waits for it. `{}` takes the cluster's defaults. */
  readonly slurm?: SlurmOptions;
  /** `queue` says in words what Slurm's tasks are doing. */
  readonly onRun?: (done: number, total: number, queue?: string) => void;
}

export interface SweepResult {
  readonly table: string;
  /** The finished runs. */
  readonly runs: readonly ParameterRow[];
  /** How many of them were already there. */
  readonly skipped: number;
  /** Where the folder's earlier table went, if it had a different one. */
  readonly previousTable?: string;
}

export interface FailedRun extends ParameterRow {
  /** Begins with the run's line in the table, or its file. */
  readonly message: string;
}

/** Some runs of a sweep failed. The others are saved, and `result` lists them. */
export class SweepError extends Error {
  override readonly name = 'SweepError';

  constructor(
    readonly failures: readonly FailedRun[],
    readonly result: SweepResult,
  ) {
    const { length: kept } = result.runs;
    const summary = `${failures.length} of ${failures.length + kept} runs failed${kept > 0 ? '; the others are saved' : ''}.`;
    super(`${summary} ${failures.length > 1 ? 'The first: ' : ''}${failures[0].message}`);
  }
}

const KEYS = [
  'params',
  'grid',
  'hypercube',
  'vary',
  'seed',
  'set',
  'out',
  'force',
  'threads',
  'slurm',
  'onRun',
] as const;

/**
 * Simulates a problem, as `loadProblem` finds it, for each row of a table, a grid or a Latin hypercube, on all cores,
 * and writes a folder that `fitFolder` reads. A file that already is its run is skipped. One that holds a different run
 * is an error unless `force` is given, and a different `params.csv` is kept under another name. If runs fail, the
 * others are saved and listed, and then a `SweepError` is thrown.
 */
export async function simulateSweep(source: string, options: SweepOptions): Promise<SweepResult> {
  checkOptions('simulateSweep', options, KEYS);
  const { params, out, set, force = false, slurm, threads = slurm ? 1 : availableParallelism(), onRun } = options;
  if (!(Number.isInteger(threads) && threads > 0)) {
    throw new RangeError(`simulateSweep: threads is ${threads}; expected a whole number from 1.`);
  }
  if (slurm) await checkSlurm(slurm);
  const problem = await loadProblem(source);
  const digest = await digestOfProblem(source);
  const rows = await rowsOf(problem, options);
  const entries = await entriesOf(rows, problem, options);
  const table = join(out, 'params.csv');
  const wholeTable = encodeParameterTable(entries, params ?? table);
  await checkOutput(table);

  // A table that already serves the folder stays as its owner wrote it.
  const isInPlace = params !== undefined && rows[0].file !== undefined && isSameFile(params, table);
  let previousTable: string | undefined;
  async function makeWayFor(bytes: Uint8Array): Promise<void> {
    if (isInPlace || !existsSync(table) || Buffer.compare(await readBytes(table), bytes) === 0) return;
    await rename(table, (previousTable = nameBeside(table, 'old')));
  }
  // If the sweep is cut short, the old table must not be left describing new runs.
  if (force) await makeWayFor(wholeTable);

  const jobs = entries.map(({ file, mu }) => ({ folder: out, file, values: { ...set, ...mu }, digest, force }));
  const outcomes = slurm
    ? await runJobsOnSlurm({ source, problem }, jobs, threads, slurm, onRun)
    : await runJobs({ source, problem }, jobs, threads, onRun);
  const occupied = entries.find((_, i) => outcomes[i]?.status === 'occupied');
  if (occupied) {
    throw new DataError(
      join(out, occupied.file),
      'holds a different run. Choose another folder, or replace it with --force. To add runs, list them after the old ones.',
    );
  }

  const runs: ParameterRow[] = [];
  const failures: FailedRun[] = [];
  entries.forEach(({ origin, ...row }, i) => {
    const outcome = outcomes[i];
    if (outcome.status === 'failed') failures.push({ ...row, message: `${origin}: ${outcome.message}` });
    else runs.push(row);
  });
  if (!isInPlace && runs.length > 0) {
    const bytes = encodeParameterTable(runs, table);
    await makeWayFor(bytes);
    await writeBytes(table, bytes);
  }
  const result = { table, runs, skipped: outcomes.filter(({ status }) => status === 'skipped').length, previousTable };
  if (failures.length > 0) throw new SweepError(failures, result);
  return result;
}
