import { createRequire } from 'node:module';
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

const FIRST_STEPS = `
A surrogate:
  pnode simulate burgers --grid mu1=4:5.5:6 --out runs
  pnode fit runs --out model.pnode
  pnode predict model.pnode --set mu1=4.8 --out run.npz

A vector field:
  pnode simulate lorenz --out lorenz.csv
  pnode learn lorenz.csv --out field.pnode
  pnode analyze lyapunov field.pnode`;

/** Commander's complaints name no remedy, unless they guess at a spelling or end with a sentence of ours. */
function reportMistakes(command: Command, path: string, report: (message: string) => void): void {
  command.configureOutput({
    outputError(text) {
      const message = text.replace(/^error: |\n$/g, '').replace('\n(Did', ' (Did');
      const hasRemedy = /\?\)$|' is invalid\. /.test(message);
      report(hasRemedy ? message : `${message.replace(/\.$/, '')}. See "${path} --help".`);
    },
  });
  for (const own of command.commands) reportMistakes(own, `${path} ${own.name()}`, report);
}

/** All the commands and their options. Each loads its own code when it is run, so that starting is quick. */
export function createProgram(onMistake: (message: string) => void): Command {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('pnode')
    .description('Learns fast surrogates of parameterized simulations, and vector fields from time series.')
    .version(version)
    .option('--stack', 'print the stack of an error, for a bug report')
    .addHelpText('after', FIRST_STEPS);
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
    add(program).optionsGroup('Options:').option('--json', 'print the result as JSON');
  }
  reportMistakes(program, 'pnode', onMistake);
  return program;
}
