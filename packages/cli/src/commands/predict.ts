import type { PredictFileOptions } from '@pnode/experiments/predict';
import type { Command } from 'commander';
import { parseTimes, setOption, withComputeOptions, type CommonFlags } from '../options.js';
import { note, printResult, showWritten } from '../print.js';

async function run(model: string, flags: CommonFlags & PredictFileOptions): Promise<void> {
  const { json, seed: _, ...options } = flags;
  const { predictToFile } = await import('@pnode/experiments/predict');
  const result = await predictToFile(model, options);
  for (const sentence of result.outside) note(`Note: ${sentence}`);
  printResult(json, result, () => [showWritten(result)]);
}

export const addPredict = (program: Command): Command =>
  withComputeOptions(
    program
      .command('predict')
      .description('predict a run from a model')
      .argument('<model>', 'a model file')
      .requiredOption('--out <file>', 'the .npz file to write')
      .addOption(setOption('the parameters, such as mu1=4.5'))
      .option('--initial <file>', 'a run whose first snapshot is the initial state')
      .option('--times <start:end:count>', 'evenly spaced times (default: the training times)', parseTimes),
    'Computing (auto is wasm here, and nothing is random):',
  ).action(run);
