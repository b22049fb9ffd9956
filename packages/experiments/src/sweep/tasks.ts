import { join, resolve } from 'node:path';
import type { Problem } from '@pnode/fom';
import { runArray, type ArrayWork } from '../cluster/array.js';
import type { SlurmOptions } from '../cluster/options.js';
import { isModulePath } from '../problem.js';
import { isFinished, type Job, type Outcome } from './job.js';

/** Does the jobs, which share a folder, as the tasks of a Slurm job array. Each task does `threads` at a time. */
export async function runJobsOnSlurm(
  { source, problem }: { readonly source: string; readonly problem: Problem },
  jobs: readonly Job[],
  threads: number,
  slurm: SlurmOptions,
  onProgress: ArrayWork<unknown>['onProgress'],
): Promise<Outcome[]> {
  // Whole paths, so that the same sweep is known again however its folder is spelt.
  const folder = resolve(jobs[0].folder);
  const inputs = jobs.map((job) => ({
    source: isModulePath(source) ? resolve(source) : source,
    job: { ...job, folder },
  }));
  const results = await runArray<(typeof inputs)[number], Outcome>(
    inputs,
    {
      folder: join(folder, '.slurm'),
      worker: new URL('task-worker.js', import.meta.url),
      async unfinished(some) {
        const left = [];
        for (const input of some) if (!(await isFinished(problem, input.job))) left.push(input);
        return left;
      },
      cpus: threads,
      lanes: threads,
      onProgress,
    },
    slurm,
  );
  return results.map((result) => {
    if (!result) return { status: 'skipped' };
    return 'failure' in result ? { status: 'failed', message: result.failure } : result.value;
  });
}
