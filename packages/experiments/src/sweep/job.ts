import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { planRun, simulate, type Problem, type Values } from '@pnode/fom';
import { encodeRun } from '@pnode/io';
import { readBytes, writeBytes } from '@pnode/io/node';
import { messageOf } from '../about.js';
import { placedRun } from '../placed-run.js';

/** One run to be saved. It is plain data, so that it can go to another thread. */
export interface Job {
  readonly folder: string;
  readonly file: string;
  readonly values: Values;
  /** From `digestOfProblem`. */
  readonly digest: string;
  readonly force: boolean;
}

/** `occupied` means that the file holds a different run, and was left alone. */
export type Outcome =
  | { readonly status: 'saved' | 'skipped' | 'occupied' }
  | { readonly status: 'failed'; readonly message: string };

/** The folder of receipts: empty files, each named by a hash of a run's description and its file's bytes. */
const RECEIPTS = '.finished';

export const failure = (cause: unknown): Outcome => ({
  status: 'failed',
  message: messageOf(cause),
});

/** Gives the path of the receipt that shows some bytes to be the job's run. */
function receiptsOf(problem: Problem, { folder, values, digest }: Job): (bytes: Uint8Array) => string {
  const { parameters, settings } = planRun(problem, values);
  // The first step shows changes that the source does not, as in a data file or a package that the problem reads.
  const { u } = simulate(problem, { ...values, dt: settings.dt, T: settings.dt, nt: 1, every: 1 });
  const description = createHash('sha256')
    .update(JSON.stringify([digest, parameters, settings]))
    .update(u);
  return (bytes) => join(folder, RECEIPTS, description.copy().update(bytes).digest('hex'));
}

/** Whether `runJob` would skip the job. */
export async function isFinished(problem: Problem, job: Job): Promise<boolean> {
  const path = join(job.folder, job.file);
  try {
    return existsSync(path) && existsSync(receiptsOf(problem, job)(await readBytes(path)));
  } catch {
    // `runJob` meets the same error, and reports it as that run's.
    return false;
  }
}

/** Simulates and saves one run, unless a receipt shows that its file already is that run. It never throws. */
export async function runJob(problem: Problem, job: Job): Promise<Outcome> {
  const { folder, file, values, force } = job;
  try {
    const path = join(folder, file);
    const receiptOf = receiptsOf(problem, job);
    const old = existsSync(path) ? await readBytes(path) : undefined;
    if (old && existsSync(receiptOf(old))) return { status: 'skipped' };
    const bytes = encodeRun(placedRun(problem, values), path);
    if (!old || Buffer.compare(old, bytes) !== 0) {
      if (old && !force) return { status: 'occupied' };
      await writeBytes(path, bytes);
    }
    await writeBytes(receiptOf(bytes), new Uint8Array());
    return { status: 'saved' };
  } catch (cause) {
    return failure(cause);
  }
}
