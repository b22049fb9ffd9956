import { pathToFileURL } from 'node:url';
import type { ClaimReport, LatentSweep, Race, ReproduceOptions, Reproduction } from '@pnode/experiments/reproduce';
import type { Command } from 'commander';
import { setOption, withTrainingOptions, type CommonFlags } from '../options.js';
import { note, printResult, showDuration, showError, table } from '../print.js';
import { withStages } from '../progress.js';
import { predictCommand } from '../pasteable.js';
import { INTERRUPTED, showTraining, watchTraining } from '../training.js';
import { describeField } from './learn.js';

const indented = (lines: readonly string[]): string[] => ['', ...lines.map((line) => `  ${line}`), ''];

function describeErrors({ points, errors, published, interpolation, conservation }: Reproduction): string[] {
  const names = Object.keys(points[0]);
  const columns = Object.entries({ 'this fit': errors, paper: published, interpolation }).filter(([, values]) =>
    values.some((value) => value !== null),
  );
  if (conservation) columns.push(['imbalance', conservation]);
  const rows = points.map((mu, i) => [
    ...names.map((name) => (mu[name] < 1e6 ? `${mu[name]}` : mu[name].toExponential())),
    ...columns.map(([, { [i]: value }]) => (value === null ? 'unphysical' : showError(value))),
  ]);
  return indented(table([[...names, ...columns.map(([heading]) => heading)], ...rows], 0));
}

function describeSweep({ fits }: LatentSweep): string[] {
  const rows = fits.map(({ model, latent, errors }) => [model, `${latent}`, ...errors.map(showError)]);
  const points = fits[0].errors.map((_, i) => `test ${i + 1}`);
  return ['The same test runs at each latent size:', ...indented(table([['model', 'latent', ...points], ...rows], 1))];
}

function describeSpeed({ speed, training }: Reproduction): string[] {
  if (!speed) return [];
  const row = (name: string, { simulation, surrogate }: Race): string[] => [
    name,
    ...[simulation, surrogate].map((seconds) => `${(1000 * seconds).toFixed(2)} ms`),
    `${(simulation / surrogate).toFixed(simulation > 10 * surrogate ? 0 : 2)}×`,
  ];
  const rows = [row('whole run', speed.run), row('last snapshot', speed.snapshot)];
  return indented(table([['', 'simulation', `surrogate on ${training.device}`, 'speed-up'], ...rows], 1)).slice(1);
}

const describePage = (page: string | undefined): string[] =>
  page === undefined
    ? []
    : ['', 'To see the report and explore the model, open this page:', '', `  ${pathToFileURL(page).href}`];

function describe(result: Reproduction): string[] {
  const { description, caveat, conservation, sweep, figures, file, points } = result;
  const notes = [
    conservation && 'The imbalance is how far a prediction departs from the conservation law.',
    caveat,
  ].filter((line) => typeof line === 'string');
  return [
    `${description}. Relative errors on the test runs:`,
    ...describeErrors(result),
    ...(notes.length > 0 ? [...notes, ''] : []),
    ...(sweep ? describeSweep(sweep) : []),
    ...describeSpeed(result),
    ...figures.map((path) => `Saved ${path}`),
    `${showTraining(result)} To predict with it:`,
    '',
    `  ${predictCommand(file, points[0])}`,
    ...describePage(result.page),
  ];
}

function describeClaims(result: ClaimReport): string[] {
  const show = (value: number | null): string => (value === null ? 'none' : `${Number(value.toPrecision(4))}`);
  const rows = result.claims.map((own) => [
    own.name,
    own.test,
    show(own.learned),
    show(own.true),
    own.holds ? 'yes' : 'NO',
  ]);
  return [
    `${result.description}.`,
    ...indented(table([['claim', 'test', 'learned', 'true', 'holds'], ...rows], 2)),
    ...describeField(result),
    ...result.figures.map((path) => `Saved ${path}`),
    `Saved ${result.file} after ${showDuration(result.seconds)}.`,
    ...describePage(result.page),
  ];
}

async function run(name: string, { json, ...choices }: CommonFlags & ReproduceOptions): Promise<void> {
  const { reproduce, reproduceClaims, studies } = await import('@pnode/experiments/reproduce');
  if (Object.hasOwn(studies, name)) {
    const report = await withStages((onProgress) => reproduceClaims(name, { ...choices, onProgress }));
    return printResult(json, report, () => describeClaims(report));
  }
  const result = await watchTraining((hooks) => reproduce(name, { ...choices, ...hooks }));
  if (result.sweep?.cancelled) {
    note('The sweep was stopped, so it lacks some latent sizes.');
    process.exitCode = INTERRUPTED;
  }
  printResult(json, result, () => describe(result));
}

export const addReproduce = (program: Command): Command =>
  withTrainingOptions(
    program
      .command('reproduce')
      .description('run a published experiment, and compare its errors or claims')
      .argument('<experiment>', 'such as burgers-1, flame or lorenz; any other name lists them all')
      .option('--out <file>', 'where to save the model (default: <experiment>.pnode)')
      .option('--figures <folder>', "also draw the paper's kinds of figure there, as SVG")
      .addOption(setOption('settings of the problem, such as nx=64, for a smaller trial')),
  ).action(run);
