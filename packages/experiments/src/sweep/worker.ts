import type { Problem } from '@pnode/fom';
import { loadProblem } from '../problem.js';
import { runJob, type Job, type Outcome } from './job.js';

let loading: Promise<Problem> | undefined;

/** What a sweep's threads run. A problem holds functions, so each thread loads it for itself, once. */
export default async function work({ source, job }: { source: string; job: Job }): Promise<Outcome> {
  return runJob(await (loading ??= loadProblem(source)), job);
}
