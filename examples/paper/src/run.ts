import { join } from 'node:path';
import { reproduce } from '@pnode/experiments/reproduce';
import { writeBytes } from '@pnode/io/node';
import { nameOf, type Request } from './jobs.js';
import { appendToJournal, readJournal } from './journal.js';
import { report } from './report.js';

export interface Outcome {
  readonly page: string;
  readonly failures: number;
}

/** Runs the jobs that the folder's journal lacks, and rewrites its page after each. A failure does not stop the others. */
export async function runJobs({ jobs, out, device, threads }: Request, log: (line: string) => void): Promise<Outcome> {
  const [journal, page] = [join(out, 'results.jsonl'), join(out, 'results.md')];
  const entries = readJournal(journal, log);
  const writePage = () => writeBytes(page, Buffer.from(report(entries)));
  await writePage();

  const finished = new Set(entries.map(({ job }) => nameOf(job)));
  const waiting = jobs.filter((job) => !finished.has(nameOf(job)));
  log(`${jobs.length - waiting.length} of ${jobs.length} results are already in ${journal}.`);
  let failures = 0;
  for (const [i, job] of waiting.entries()) {
    log(`${i + 1}/${waiting.length} ${nameOf(job)}`);
    const { experiment, model, ...choices } = job;
    const folder = join(out, nameOf(job));
    const result = await reproduce(experiment, {
      ...choices,
      // With no model named, the sweep over latent sizes fits both of the paper's.
      model: model === 'pnode' ? undefined : model,
      device,
      threads,
      out: join(folder, 'model.pnode'),
      figures: folder,
    }).catch((error: Error) => log(`  failed: ${error.message}`));
    if (!result) {
      failures++;
      continue;
    }
    appendToJournal(journal, { job, result });
    entries.push({ job, result });
    await writePage();
    log(`  errors ${result.errors.map((error) => error.toExponential(2)).join(' ')} in ${result.seconds.toFixed(0)} s`);
  }
  return { page, failures };
}
