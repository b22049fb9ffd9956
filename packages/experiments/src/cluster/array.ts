import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { built } from '../pool.js';
import { explainEnding } from './cause.js';
import type { SlurmOptions } from './options.js';
import { isLive, SlurmError, squeue } from './slurm.js';
import { logOf, readPlan, readResult, submissionsIn, submit, type Piece, type Result } from './submission.js';
import { waitFor, type Assignment } from './wait.js';

export interface ArrayWork<Input> {
  /** Holds the plans and logs until every piece has succeeded. The nodes must see it at the same path. */
  readonly folder: string;
  /** A module whose default export takes an input and gives a `Result`. Both are JSON. */
  readonly worker: URL;
  /** Those of the inputs whose products are not there. */
  readonly unfinished: (inputs: readonly Input[]) => Promise<readonly Input[]>;
  /** The CPUs of each task, and how many pieces it does at once. */
  readonly cpus: number;
  readonly lanes: number;
  readonly onProgress?: (done: number, total: number, queue?: string) => void;
}

const MOST_TASKS = 1000;

const pieceOf = <Input>(input: Input) => ({
  key: createHash('sha256').update(JSON.stringify(input)).digest('hex'),
  input,
});

/** The pieces of the tasks that earlier calls left in the queue. */
async function findQueued(folder: string, pieces: readonly Piece[], { onQueue }: SlurmOptions): Promise<Assignment[]> {
  const wanted = new Set(pieces.map(({ key }) => key));
  const live = (await squeue(await submissionsIn(folder))).filter(isLive);
  const arrays: Assignment[][] = [];
  for (const [name, job] of new Map(live.map((task) => [task.name, task.job]))) {
    const { tasks } = await readPlan(join(folder, name));
    const own = live.filter((task) => task.name === name);
    const assignments = own.flatMap(({ index }) => tasks[index].map(({ key }) => ({ name, job, index, key })));
    if (assignments.some(({ key }) => !wanted.has(key))) {
      throw new SlurmError(
        `Slurm job ${job} is still doing different work for the same output. Wait for it, or end it: scancel ${job}`,
      );
    }
    onQueue?.({ job, tasks: own.length, isNew: false });
    arrays.push(assignments);
  }
  return arrays.flat();
}

async function enqueue<Input>(folder: string, pieces: readonly Piece[], work: ArrayWork<Input>, options: SlurmOptions) {
  if (pieces.length === 0) return [];
  const { worker, cpus, lanes } = work;
  const count = Math.min(Math.ceil(pieces.length / lanes), options.maxTasks ?? MOST_TASKS);
  // Dealt in turn, because neighbours in a table tend to be slow together.
  const tasks = Array.from({ length: count }, (): Piece[] => []);
  pieces.forEach((piece, i) => tasks[i % count].push(piece));
  const { name, job } = await submit(folder, { worker: built(worker), lanes, tasks }, cpus, options);
  options.onQueue?.({ job, tasks: count, isNew: true });
  return pieces.map(({ key }, i): Assignment => ({ name, job, index: i % count, key }));
}

/**
 * Does the inputs, which all differ, as a Slurm job array, and waits. One that an earlier call left in the queue is
 * waited for, and one that is done already has no result. A failure's message names the task's log.
 */
export async function runArray<Input, Value>(
  inputs: readonly Input[],
  work: ArrayWork<Input>,
  options: SlurmOptions,
): Promise<(Result<Value> | undefined)[]> {
  const { unfinished, onProgress } = work;
  const folder = resolve(work.folder);
  const pieces = inputs.map(pieceOf);

  // The queue comes first: a task that ends between the two looks is then seen by one of them.
  const queued = await findQueued(folder, pieces, options);
  const taken = new Set(queued.map(({ key }) => key));
  const missing = (await unfinished(pieces.filter(({ key }) => !taken.has(key)).map(({ input }) => input))).map(
    pieceOf,
  );
  const assignments = [...queued, ...(await enqueue(folder, missing, work, options))];

  const already = pieces.length - assignments.length;
  const endings = await waitFor(folder, assignments, (done, queue) =>
    onProgress?.(already + done, pieces.length, queue),
  );

  const places = new Map(pieces.map(({ key }, i) => [key, i]));
  // A task may be killed between saving a product and reporting it.
  const unreported = assignments.filter((_, i) => !endings[i].hasResult).map(({ key }) => inputs[places.get(key)!]);
  const lost = new Set(await unfinished(unreported));
  const results: (Result<Value> | undefined)[] = inputs.map(() => undefined);
  for (const [i, { name, job, index, key }] of assignments.entries()) {
    const [place, submission] = [places.get(key)!, join(folder, name)];
    const log = logOf(submission, index);
    if (endings[i].hasResult) {
      const result = await readResult<Value>(submission, key);
      results[place] = 'failure' in result ? { failure: `${result.failure} The log is ${log}` } : result;
    } else if (lost.has(inputs[place])) {
      results[place] = { failure: await explainEnding(`${job}_${index}`, endings[i].state, log) };
    }
  }
  if (!results.some((result) => result && 'failure' in result)) await rm(folder, { recursive: true, force: true });
  return results;
}
