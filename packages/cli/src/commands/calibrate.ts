import type { CalibrateFileOptions } from '@pnode/experiments/calibrate';
import type { Command } from 'commander';
import { setOption, toNumber, wholeNumber, withComputeOptions, type CommonFlags } from '../options.js';
import { note, printResult, showCount, table } from '../print.js';
import { readOptionsOf, withReadOptions } from '../read-options.js';

type Flags = CommonFlags & CalibrateFileOptions & Parameters<typeof readOptionsOf>[0];

const show = (value: number | undefined, digits: number): string =>
  value !== undefined && Number.isFinite(value) ? String(Number(value.toPrecision(digits))) : 'unknown';

async function run(model: string, observed: string, flags: Flags): Promise<void> {
  const { json, set, initial, sigma, starts, device, threads } = flags;
  const { calibrateFromFiles } = await import('@pnode/experiments/calibrate');
  const options = { set, initial, sigma, starts, device, threads, run: flags.run, read: readOptionsOf(flags) };
  const result = await calibrateFromFiles(model, observed, options);
  const { estimates, count, misfit, rivals, warnings, outside } = result;
  for (const sentence of [...warnings, ...outside]) note(`Note: ${sentence}`);
  const rows = estimates.map(({ name, value, standardError, modelError }) => [
    name,
    show(value, 6),
    show(standardError, 2),
    show(modelError, 2),
  ]);
  printResult(json, result, () => [
    ...table([['parameter', 'value', 'standard error', "model's error"], ...rows], 1),
    `From ${showCount(count, 'value')}, with a misfit of ${show(misfit, 2)}.`,
    ...rivals.map((mu) => `About as good: ${estimates.map(({ name }) => `${name} = ${show(mu[name], 6)}`).join(', ')}`),
  ]);
}

export const addCalibrate = (program: Command): Command =>
  withComputeOptions(
    withReadOptions(
      program
        .command('calibrate')
        .description('find the parameters that best explain observations')
        .argument('<model>', 'a model file')
        .argument('<observations>', 'a CSV table of measured values, or a whole run')
        .addOption(setOption('the parameters that are known, such as mu1=4.5'))
        .option('--sigma <size>', "the noise's standard deviation (default: from the residuals)", toNumber)
        .option('--initial <file>', 'a run whose first snapshot is the initial state')
        .option('--run', 'read a CSV file as a whole run')
        .option('--starts <count>', 'how many searches to make (default: 8)', wholeNumber(1, 256)),
    ),
    'Computing (auto is wasm here, and nothing is random):',
  ).action(run);
