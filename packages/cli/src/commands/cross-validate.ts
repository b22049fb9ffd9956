import type { CrossValidation } from '@pnode/experiments/cross-validate';
import type { Command } from 'commander';
import { wholeNumber } from '../options.js';
import { printResult, showError, table } from '../print.js';
import { withStages } from '../progress.js';
import { shortlist, showValue } from '../report.js';
import { fitChoicesOf, withFitOptions, type FitFlags } from '../fit-options.js';

function describe({ runs, surrogate, baselines, findings }: CrossValidation): string[] {
  const names = Object.keys(runs[0].mu);
  const [listed, more] = shortlist(runs, 'runs');
  const rows = listed.map((own) => [
    own.outside ? `${own.run} *` : own.run,
    `${own.fold + 1}`,
    ...names.map((name) => showValue(own.mu[name])),
    ...[own.error, ...Object.values(own.baselines)].map(showError),
  ]);
  const total = ['all', '', ...names.map(() => ''), ...[surrogate, ...Object.values(baselines)].map(showError)];
  return [
    ...table([['run', 'fold', ...names, 'surrogate', ...Object.keys(baselines)], ...rows, total], 1),
    ...more,
    ...(listed.some(({ outside }) => outside) ? ["* Outside the range of its fold's training runs."] : []),
    '',
    ...findings,
  ];
}

async function run(folder: string, flags: FitFlags & { readonly folds?: number }): Promise<void> {
  const { crossValidateFolder } = await import('@pnode/experiments/cross-validate');
  const options = { ...fitChoicesOf(flags), folds: flags.folds };
  const result = await withStages((onProgress) => crossValidateFolder(folder, { ...options, onProgress }));
  printResult(flags.json, result, () => describe(result));
}

export const addCrossValidate = (program: Command): Command =>
  withFitOptions(
    program
      .command('cross-validate')
      .description('measure a fit on every run, by leaving each out in turn')
      .argument('<runs>', 'a folder of runs with a params.csv')
      .option('--folds <count>', 'how many parts, each a fit (default: 5)', wholeNumber(2, 1000)),
  ).action(run);
