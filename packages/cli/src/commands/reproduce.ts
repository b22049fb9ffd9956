import type { FitChoices } from '@pnode/experiments/fit';
import type { Reproduction } from '@pnode/experiments/reproduce';
import type { Command } from 'commander';
import { withTrainingOptions, type CommonFlags } from '../options.js';
import { printResult, showError, table } from '../print.js';
import { predictCommand } from '../suggest.js';
import { showTraining, watchTraining } from '../training.js';

function describe(result: Reproduction): string[] {
  const { points, errors, published, interpolation } = result;
  const names = Object.keys(points[0]);
  const rows = points.map((mu, i) => [
    ...names.map((name) => `${mu[name]}`),
    ...[errors[i], published[i], interpolation[i]].map((error) => (error === null ? '' : showError(error))),
  ]);
  return [
    `${result.description}. Relative errors on the test runs:`,
    '',
    ...table([[...names, 'this fit', 'paper', 'interpolation'], ...rows], 0).map((line) => `  ${line}`),
    '',
    `${showTraining(result)} To predict with it:`,
    '',
    `  ${predictCommand(result.file, points[0])}`,
  ];
}

async function run(name: string, { json, ...choices }: CommonFlags & FitChoices & { out?: string }): Promise<void> {
  const { reproduce } = await import('@pnode/experiments/reproduce');
  const result = await watchTraining((hooks) => reproduce(name, { ...choices, ...hooks }));
  printResult(json, result, () => describe(result));
}

export const addReproduce = (program: Command): Command =>
  withTrainingOptions(
    program
      .command('reproduce')
      .description('run a published experiment, and compare the errors')
      .argument('<experiment>', 'such as burgers-1')
      .option('--out <file>', 'where to save the model (default: <experiment>.pnode)'),
  ).action(run);
