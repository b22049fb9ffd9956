import type { Problem } from '@pnode/fom';
import { failure, runJob, type Job, type Outcome } from './job.js';

/** Threads cannot load TypeScript, so from source they take the built module. */
const WORKER = new URL('worker.js', import.meta.url.replace(/src(\/sweep\/threads)\.ts$/, 'dist$1.js')).href;

/**
 * Does the jobs in order, `threads` at a time; one thread means this one. `report` hears of each as it ends, and no
 * more are started once it returns false.
 */
export async function runJobs(
  { source, problem }: { readonly source: string; readonly problem: Problem },
  jobs: readonly Job[],
  threads: number,
  report: (index: number, outcome: Outcome) => boolean,
): Promise<void> {
  const lanes = Math.min(threads, jobs.length);
  const pool =
    lanes > 1
      ? new (await import('tinypool')).Tinypool({ filename: WORKER, minThreads: lanes, maxThreads: lanes })
      : undefined;
  const run = (job: Job): Promise<Outcome> => pool?.run({ source, job }).catch(failure) ?? runJob(problem, job);
  let next = 0;
  const lane = async () => {
    while (next < jobs.length) {
      const index = next++;
      if (!report(index, await run(jobs[index]))) next = jobs.length;
    }
  };
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    next = jobs.length;
    await pool?.destroy();
  }
}
