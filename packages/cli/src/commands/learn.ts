import type { LearnedFile, LearnFilesOptions } from '@pnode/experiments/learn';
import type { Command } from 'commander';
import { wholeNumber, withComputeOptions, type CommonFlags } from '../options.js';
import { printResult, showCount, showDuration } from '../print.js';
import { withStages } from '../progress.js';
import { parseNames, withReadOptions } from '../read-options.js';

/** Longer equations are for a program to read. */
const LONGEST_EQUATION = 400;

/** What was chosen, and the equations if there are any. */
export function describeField({ notes, equations }: Pick<LearnedFile, 'notes' | 'equations'>): string[] {
  if (equations.length === 0) return [...notes, ''];
  if (equations.some(({ length }) => length > LONGEST_EQUATION))
    return [...notes, 'The equations are long; --json prints them.', ''];
  return [...notes, '', ...equations.map((equation) => `  ${equation}`), ''];
}

async function run(paths: string[], { json, ...choices }: CommonFlags & LearnFilesOptions): Promise<void> {
  const { learnFiles } = await import('@pnode/experiments/learn');
  const result = await withStages((onProgress) => learnFiles(paths, { ...choices, onProgress }));
  const { file, members, seconds } = result;
  printResult(json, result, () => [
    ...describeField(result),
    `Saved ${file}, with ${showCount(members, 'fit')}, after ${showDuration(seconds)}.`,
  ]);
}

export const addLearn = (program: Command): Command =>
  withComputeOptions(
    withReadOptions(
      program
        .command('learn')
        .description('learn a vector field from time series')
        .argument('<series...>', 'data files, or folders of them with a params.csv')
        .requiredOption('--out <file>', 'where to save the model'),
    )
      .option('--parameters <a,b>', 'the columns that are parameters (default: those constant in each run)', parseNames)
      .optionsGroup('Learning (each is chosen for you by default):')
      .option('--recipe <name>', 'tuned (default) or paper')
      .option('--latent <size>', 'learn in a latent space of this size', wholeNumber(1, 256))
      .option('--delays <count>', 'embed this many consecutive samples; 1 for none', wholeNumber(1, 1024))
      .option('--loss <name>', 'such as bdf6, adams-moulton3, adams-bashforth2 or weak40')
      .option('--hidden <a,b>', 'use a network with these widths', (text) => text.split(',').map(wholeNumber(1, 256)))
      .option('--ensemble <count>', 'how many fits the model holds, to measure uncertainty', wholeNumber(1, 64)),
    'Computing (only networks use the device):',
  ).action(run);
