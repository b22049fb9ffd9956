import { messageOf } from '../about.js';
// The program that each task of a job array runs. Its argument is the submission's folder.
import { runPool } from '../pool.js';
import { readPlan, writeResult, type Result } from './submission.js';

const submission = process.argv[2];
const { worker, lanes, tasks } = await readPlan(submission);
const pieces = tasks[Number(process.env.SLURM_ARRAY_TASK_ID)];
const written: Promise<void>[] = [];

await runPool<unknown, Result<unknown>>(
  pieces.map(({ input }) => input),
  {
    worker: new URL(worker),
    here: async (input) => (await import(worker)).default(input),
    threads: lanes,
    recover(cause) {
      console.error(cause);
      return { failure: messageOf(cause) };
    },
    report(index, result) {
      if ('failure' in result) {
        console.error(result.failure);
        process.exitCode = 1;
      }
      written.push(writeResult(submission, pieces[index].key, result));
      return true;
    },
  },
);
await Promise.all(written);
// A user's module may have left a timer or a socket open, which would hold the node until the time limit.
process.exit();
