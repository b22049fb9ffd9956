import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Reproduction } from '@pnode/experiments/reproduce';
import type { Job } from './jobs.js';

export interface Entry {
  readonly job: Job;
  readonly result: Reproduction;
}

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The results in a JSON-lines file. A line that a crash cut short is passed over, so its job is run again. */
export function readJournal(path: string, log: (line: string) => void): Entry[] {
  return textOf(path)
    .split('\n')
    .flatMap((line, i) => {
      if (line.trim() === '') return [];
      try {
        const entry = JSON.parse(line) as Entry;
        if (entry.job.set && entry.result.errors) return [entry];
      } catch {
        // It is reported below.
      }
      log(`${path}: line ${i + 1} is not a result, and is ignored.`);
      return [];
    });
}

export function appendToJournal(path: string, entry: Entry): void {
  const isCutShort = !`\n${textOf(path)}`.endsWith('\n');
  appendFileSync(path, `${isCutShort ? '\n' : ''}${JSON.stringify(entry)}\n`);
}
