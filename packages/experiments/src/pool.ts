import { availableParallelism } from 'node:os';

export interface PoolOptions<Job, Outcome> {
  /** A module whose default export does one job. Jobs and outcomes cross to its threads, so they are plain data. */
  readonly worker: URL;
  /** Does one job on this thread, which is how all are done when there is one thread or one job. */
  readonly here: (job: Job) => Promise<Outcome>;
  /** Default: one for each core. */
  readonly threads?: number;
  /** Makes an outcome of a job that threw, or whose thread died. By default the error ends the whole run. */
  readonly recover?: (cause: unknown) => Outcome;
  /** Hears of each job as it ends. No more are started once it returns false. */
  readonly report: (index: number, outcome: Outcome) => boolean;
}

/** Threads cannot load TypeScript, so from source they take the built module. */
export const built = ({ href }: URL): string =>
  import.meta.url.endsWith('.ts') ? href.replace(/(.*)\/src\//, '$1/dist/') : href;

/** Starts the jobs in order, `threads` at a time. */
export async function runPool<Job, Outcome>(jobs: readonly Job[], options: PoolOptions<Job, Outcome>): Promise<void> {
  const { worker, here, threads = availableParallelism(), recover, report } = options;
  const lanes = Math.min(threads, jobs.length);
  const pool =
    lanes > 1
      ? new (await import('tinypool')).Tinypool({ filename: built(worker), minThreads: lanes, maxThreads: lanes })
      : undefined;
  const run = (job: Job): Promise<Outcome> => pool?.run(job) ?? here(job);
  let next = 0;
  const lane = async () => {
    while (next < jobs.length) {
      const index = next++;
      if (!report(index, await run(jobs[index]).catch(recover))) next = jobs.length;
    }
  };
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    next = jobs.length;
    await pool?.destroy();
  }
}
