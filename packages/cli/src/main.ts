import { inspect } from 'node:util';
import { note } from './print.js';
import { createProgram } from './program.js';

/** Runs the `pnode` command on the process's arguments. */
export async function main(): Promise<void> {
  // A reader that has gone, as `head` does, is no reason to complain or to abandon a fit.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(`Standard output cannot be written: ${error.message}`);
  });

  const program = createProgram(fail);
  try {
    await program.parseAsync();
  } catch (error) {
    if (program.opts().stack) inspect(error).split('\n').forEach(note);
    fail(error instanceof Error ? error.message : String(error));
  }
}

function fail(message: string): void {
  note(`pnode: ${message}`);
  process.exitCode = 1;
}
