import type { FolderFit, StepProfile } from '@pnode/experiments/fit';
import { Option, type Command } from 'commander';
import { fitChoicesOf, withFitOptions, type FitFlags } from '../fit-options.js';
import { note, printResult, showError, table } from '../print.js';
import { withProgress } from '../progress.js';
import { describeReport } from '../report.js';
import { slurmOptionsOf, withSlurmOptions, type SlurmFlags } from '../slurm-options.js';
import { showTraining, watchTraining } from '../training.js';

interface Flags extends FitFlags, SlurmFlags {
  readonly replace?: boolean;
  readonly out: string;
  readonly profile?: boolean;
  readonly show?: 'graph' | 'source';
}

const describeFit = (result: FolderFit): string[] => [
  ...result.notes,
  ...result.choices,
  '',
  ...describeReport({ ...result, errors: result.runs }),
  '',
  showTraining(result),
  ...(result.page ? [`The report is ${result.page}.`] : []),
];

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

async function run(folder: string, flags: Flags): Promise<void> {
  const [{ out, profile, show, json, replace }, choices] = [flags, fitChoicesOf(flags)];
  const { fitFolder, profileStep, showStep } = await import('@pnode/experiments/fit');
  if (show) {
    const text = await showStep(folder, show, choices);
    return printResult(json, { [show]: text }, () => text.replaceAll('\t', '  ').split('\n'));
  }
  if (profile) {
    const times = await profileStep(folder, choices);
    return printResult(json, times, () => describeProfile(times));
  }
  const [options, slurm] = [{ ...choices, out, replace }, slurmOptionsOf(flags)];
  const result = await watchTraining(async (hooks) => {
    if (!slurm) return fitFolder(folder, { ...options, ...hooks });
    const { fitFolderOnSlurm } = await import('@pnode/experiments/fit/slurm');
    return withProgress('member', (onMember) => fitFolderOnSlurm(folder, { ...options, slurm, onMember }));
  });
  if (result.cancelled) note('The same command goes on from here.');
  if (result.outdone) {
    const [existing, fitted] = [result.outdone.existing, result.outdone.fitted].map(showError);
    note(
      `${out} has been kept, as it does better on these runs than the new model: ${existing} against ${fitted}. The new one is in ${result.file}; --replace overwrites.`,
    );
  }
  printResult(json, result, () => describeFit(result));
}

export const addFit = (program: Command): Command =>
  withSlurmOptions(
    withFitOptions(
      program
        .command('fit')
        .description('fit a surrogate to a folder of runs')
        .argument('<runs>', 'a folder of runs with a params.csv')
        .option('--out <file>', 'where to save the model', 'model.pnode')
        .option('--replace', 'overwrite a model there even if it is better')
        .addOption(new Option('--profile', 'do not fit, but time each kernel of a step').conflicts(['show', 'slurm']))
        .addOption(
          new Option('--show <form>', 'do not fit, but print a step').choices(['graph', 'source']).conflicts('slurm'),
        ),
    ),
    "ensemble's members",
  ).action(run);
