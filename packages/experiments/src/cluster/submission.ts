import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DataError } from '@pnode/io';
import { readBytes, writeBytes } from '@pnode/io/node';
import { built } from '../pool.js';
import { sbatchArgument, type SlurmOptions } from './options.js';
import { sbatch } from './slurm.js';

// A submission is a folder with a plan, a script, a log for each task and a result for each piece. It has the name of
// its job array and is written first, so the array can be found again whenever the submitting process was killed.

export interface Piece {
  /** A hash of the input. */
  readonly key: string;
  readonly input: unknown;
}

export interface Plan {
  /** The URL of a module whose default export does one piece. */
  readonly worker: string;
  /** How many pieces a task does at once. */
  readonly lanes: number;
  readonly tasks: readonly (readonly Piece[])[];
}

export type Result<Value> = { readonly value: Value } | { readonly failure: string };

const PREFIX = 'pnode-';

/** Every path arrives as an argument, so none is ever read as shell. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';

const writeText = (path: string, text: string) => writeBytes(path, new TextEncoder().encode(text));
const readJson = async (path: string) => JSON.parse(new TextDecoder().decode(await readBytes(path)));

const listing = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? [] : Promise.reject(error)));

export const submissionsIn = async (folder: string): Promise<string[]> =>
  (await listing(folder)).filter((name) => name.startsWith(PREFIX));

export const readPlan = (submission: string): Promise<Plan> => readJson(join(submission, 'plan.json'));

export const logOf = (submission: string, task: number | string): string => join(submission, `${task}.log`);

/** The keys of the pieces that have a result, among some other names. */
export const resultsIn = (submission: string): Promise<string[]> => listing(join(submission, 'results'));

export const readResult = <Value>(submission: string, key: string): Promise<Result<Value>> =>
  readJson(join(submission, 'results', key));

export const writeResult = (submission: string, key: string, result: Result<unknown>): Promise<void> =>
  writeText(join(submission, 'results', key), JSON.stringify(result));

/** Writes a new submission into `folder`, an absolute path, and queues its array with `cpus` for each task. */
export async function submit(
  folder: string,
  plan: Plan,
  cpus: number,
  { sbatch: given = [], maxRunning }: SlurmOptions,
): Promise<{ name: string; job: string }> {
  if (folder.includes('\\')) {
    throw new DataError(folder, 'Slurm cannot write logs to a path with a backslash. Choose another place.');
  }
  const name = `${PREFIX}${randomBytes(6).toString('hex')}`;
  const submission = join(folder, name);
  const script = join(submission, 'task.sh');
  await writeText(join(submission, 'plan.json'), JSON.stringify(plan));
  await writeText(script, SCRIPT);
  const log = logOf(submission.replaceAll('%', '%%'), '%a');
  const job = await sbatch([
    `--cpus-per-task=${cpus}`,
    ...given.map(sbatchArgument),
    `--job-name=${name}`,
    `--array=0-${plan.tasks.length - 1}${maxRunning ? `%${maxRunning}` : ''}`,
    `--output=${log}`,
    `--error=${log}`,
    // A task that is requeued keeps its earlier log.
    '--open-mode=append',
    script,
    process.execPath,
    fileURLToPath(built(new URL('task.js', import.meta.url))),
    submission,
  ]);
  return { name, job };
}
