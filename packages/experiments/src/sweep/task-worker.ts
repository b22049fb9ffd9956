import type { Result } from '../cluster/submission.js';
import { digestOfProblem } from './digest.js';
import type { Job, Outcome } from './job.js';
import work from './worker.js';

let hashing: Promise<string> | undefined;

/** What a sweep's Slurm tasks run. They may start hours after the sweep did, so they check that the problem is the same. */
export default async function workInTask(input: { source: string; job: Job }): Promise<Result<Outcome>> {
  if ((await (hashing ??= digestOfProblem(input.source))) !== input.job.digest) {
    return { failure: `${input.source} changed while the run was queued. Run the same command again.` };
  }
  const outcome = await work(input);
  return outcome.status === 'failed' ? { failure: outcome.message } : { value: outcome };
}
