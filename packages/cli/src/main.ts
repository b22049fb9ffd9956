import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import { Command } from 'commander';
import { addAnalyze } from './commands/analyze.js';
import { addCalibrate } from './commands/calibrate.js';
import { addCrossValidate } from './commands/cross-validate.js';
import { addDevices } from './commands/devices.js';
import { addFit } from './commands/fit.js';
import { addInspect } from './commands/inspect.js';
import { addLearn } from './commands/learn.js';
import { addPredict } from './commands/predict.js';
import { addReproduce } from './commands/reproduce.js';
import { addSimulate } from './commands/simulate.js';
import { addSuggest } from './commands/suggest.js';
import { addView } from './commands/view.js';
import { note } from './print.js';

/** Runs the `pnode` command on the process's arguments. Each command loads its own code, so that starting is quick. */
export async function main(): Promise<void> {
  // A reader that has gone, as `head` does, is no reason to complain or to abandon a fit.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(`Standard output cannot be written: ${error.message}`);
  });

  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('pnode')
    .description('Learns fast surrogates of parameterized simulations.')
    .version(version)
    .option('--stack', 'print the stack of an error, for a bug report')
    .configureOutput({ outputError: (text) => fail(text.replace(/^error: |\n$/g, '').replace('\n(Did', ' (Did')) });
  for (const add of [
    addSimulate,
    addInspect,
    addFit,
    addCrossValidate,
    addSuggest,
    addLearn,
    addPredict,
    addCalibrate,
    addView,
    addAnalyze,
    addReproduce,
    addDevices,
  ]) {
    add(program).option('--json', 'print the result as JSON');
  }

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
