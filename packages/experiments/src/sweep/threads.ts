import type { Problem } from '@pnode/fom';
import { runPool } from '../pool.js';
import { failure, runJob, type Job, type Outcome } from './job.js';

/**
 * Does the jobs in order, `threads` at a time; one thread means this one. No more are started once one finds its
 * file occupied, and those have no outcome.
 */
export async function runJobs(
  { source, problem }: { readonly source: string; readonly problem: Problem },
  jobs: readonly Job[],
  threads: number,
  onRun?: (done: number, total: number) => void,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let done = 0;
  await runPool(
    jobs.map((job) => ({ source, job })),
    {
      worker: new URL('worker.js', import.meta.url),
      here: ({ job }) => runJob(problem, job),
      threads,
      recover: failure,
      report(index, outcome) {
        outcomes[index] = outcome;
        onRun?.(++done, jobs.length);
        return outcome.status !== 'occupied';
      },
    },
  );
  return outcomes;
}
