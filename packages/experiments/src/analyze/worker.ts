import { explain } from './explain.js';
import { loadSubject, type Subject } from './subject.js';
import { doJob, type Job } from './tasks.js';

let loading: Promise<Subject> | undefined;

/** What the threads of an analysis run. Each loads the model or module for itself, once. */
export default async function work(job: Job): Promise<unknown> {
  try {
    return doJob(await (loading ??= loadSubject(job.source, job.loading)), job);
  } catch (error) {
    // An error loses its class between threads.
    throw explain(error);
  }
}
