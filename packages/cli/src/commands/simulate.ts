import type { Command } from 'commander';
import { setOption, withComputeOptions, type CommonFlags, type Values } from '../options.js';
import { note, printResult, showCount, showWritten } from '../print.js';
import { withProgress } from '../progress.js';

interface Flags extends CommonFlags {
  readonly out: string;
  readonly set?: Values;
  readonly params?: string;
  readonly force?: boolean;
}

async function run(problem: string, { out, set, params, force, json }: Flags): Promise<void> {
  const { simulateTable, simulateToFile } = await import('@pnode/experiments/simulate');
  if (params === undefined) {
    const written = await simulateToFile(problem, { out, set });
    return printResult(json, written, () => [showWritten(written)]);
  }
  const result = await withProgress('run', (onRun) => simulateTable(problem, { params, out, set, force, onRun }));
  if (result.previousTable) note(`The earlier table is kept as ${result.previousTable}.`);
  printResult(json, result, () => [`Saved ${showCount(result.runs.length, 'run')}, listed in ${result.table}.`]);
}

export const addSimulate = (program: Command): Command =>
  withComputeOptions(
    program
      .command('simulate')
      .description('simulate one run, or a run for each row of a table')
      .argument('<problem>', 'a built-in problem such as burgers, or the path of a .ts or .js module')
      .requiredOption('--out <path>', 'the .npz file, or with --params the folder')
      .addOption(setOption('parameters and settings, such as mu1=4.5 nx=128'))
      .option('--params <table>', 'a CSV file with a column for each parameter')
      .option('--force', 'with --params, replace different runs in the folder'),
    'Without effect, as a simulation is deterministic float64 on one core:',
  ).action(run);
