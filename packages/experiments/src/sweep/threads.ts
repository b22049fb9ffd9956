import type { Problem } from '@pnode/fom';
import { runPool } from '../pool.js';
import { failure, runJob, type Job, type Outcome } from './job.js';

/**
 * Does the jobs in order, `threads` at a time; one thread means this one. `report` hears of each as it ends, and no
 * more are started once it returns false.
 */
export function runJobs(
  { source, problem }: { readonly source: string; readonly problem: Problem },
  jobs: readonly Job[],
  threads: number,
  report: (index: number, outcome: Outcome) => boolean,
): Promise<void> {
  return runPool(
    jobs.map((job) => ({ source, job })),
    {
      worker: new URL('worker.js', import.meta.url),
      here: ({ job }) => runJob(problem, job),
      threads,
      recover: failure,
      report,
    },
  );
}
