import type { FitChoices, SavedFit, StepProfile } from '@pnode/experiments/fit';
import { Option, type Command } from 'commander';
import { withTrainingOptions, type CommonFlags } from '../options.js';
import { printResult, showError, table } from '../print.js';
import { showTraining, watchTraining } from '../training.js';

interface Flags extends CommonFlags, FitChoices {
  readonly out?: string;
  readonly profile?: boolean;
  readonly show?: 'graph' | 'source';
}

function describeFit(result: SavedFit): string[] {
  const names = result.parameters.map(({ name }) => name);
  const rows = ['train', 'val', 'test']
    .flatMap((split) => result.runs.filter((own) => own.split === split))
    .map(({ split, run, mu, error }) => [split, run, ...names.map((name) => `${mu[name]}`), showError(error)]);
  return [...table([['split', 'run', ...names, 'error'], ...rows], 2), '', showTraining(result)];
}

function describeProfile({ device, kernels }: StepProfile): string[] {
  const sum = (key: 'calls' | 'milliseconds' | 'flops'): number => kernels.reduce((all, own) => all + own[key], 0);
  const total = { name: 'total', calls: sum('calls'), milliseconds: sum('milliseconds'), flops: sum('flops') };
  const rows = [...kernels, total].map(({ name, calls, milliseconds, flops }) => [
    name,
    calls.toFixed(0),
    milliseconds.toFixed(3),
    `${((100 * milliseconds) / total.milliseconds).toFixed(1)}%`,
    flops > 0 && milliseconds > 0 ? (flops / milliseconds / 1e6).toFixed(1) : '',
  ]);
  return [
    `One step on ${device}, on one thread`,
    ...table([['kernel', 'calls', 'ms', 'share', 'GFLOP/s'], ...rows], 1),
  ];
}

async function run(folder: string, { out, profile, show, json, ...choices }: Flags): Promise<void> {
  const { fitFolder, profileStep, showStep } = await import('@pnode/experiments/fit');
  if (show) {
    const text = await showStep(folder, show, choices);
    return printResult(json, { [show]: text }, () => text.replaceAll('\t', '  ').split('\n'));
  }
  if (profile) {
    const times = await profileStep(folder, choices);
    return printResult(json, times, () => describeProfile(times));
  }
  if (out === undefined) throw new Error('--out is missing. Say where to save the model, as in --out model.pnode.');
  const result = await watchTraining((hooks) => fitFolder(folder, { ...choices, ...hooks, out }));
  printResult(json, result, () => describeFit(result));
}

export const addFit = (program: Command): Command =>
  withTrainingOptions(
    program
      .command('fit')
      .description('fit a surrogate to a folder of runs')
      .argument('<runs>', 'a folder of .npz runs with a params.csv')
      .option('--out <file>', 'where to save the model'),
  )
    .addOption(new Option('--profile', 'do not fit, but time each kernel of a step').conflicts('show'))
    .addOption(new Option('--show <form>', 'do not fit, but print a step').choices(['graph', 'source']))
    .action(run);
