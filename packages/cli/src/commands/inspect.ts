import type {
  DataSummary,
  FieldSummary,
  GeometrySummary,
  ReadOptions,
  Span,
  SurrogateSummary,
} from '@pnode/experiments/inspect';
import type { Command } from 'commander';
import { printResult, showCount, table } from '../print.js';
import { readOptionsOf, withReadOptions } from '../read-options.js';
import { describeReport, showValue } from '../report.js';
import { describeField } from './learn.js';

/** Longer lists are for `--json`. */
const MOST_LISTED = 24;

const showRange = ([low, high]: Span['range'], unit?: string): string =>
  `${low === high ? showValue(low) : `${showValue(low)} to ${showValue(high)}`}${unit ? ` ${unit}` : ''}`;

/** Rows of a table whose first has the label. */
function listed(label: string, lines: readonly string[]): string[][] {
  const shown =
    lines.length > MOST_LISTED ? [...lines.slice(0, MOST_LISTED), `and ${lines.length - MOST_LISTED} more`] : lines;
  return shown.map((line, i) => [i === 0 ? label : '', line]);
}

const spans = (label: string, own: readonly Span[]): string[][] =>
  listed(
    label,
    own.map(({ name, range, unit }) => `${name}: ${showRange(range, unit)}`),
  );

function place(snapshot: readonly number[], geometry?: GeometrySummary): string[][] {
  const [cells, last] = [snapshot.slice(0, -1).join(' × '), snapshot.at(-1)!];
  const known = geometry?.kind === 'mesh' ? `${cells} ${geometry.at} of a mesh` : `a grid of ${cells}`;
  const where = geometry ? known : `${cells} cells without coordinates`;
  const text = cells ? `${showCount(last, 'channel')} on ${where}` : showCount(last, 'state');
  return [['snapshot', text], ...spans('space', geometry?.axes ?? [])];
}

function describeData({ shape, times, timeUnit, channels, parameters, geometry, runs, notes }: DataSummary): string[] {
  const names = parameters.map(({ name }) => name);
  const rows = runs
    .slice(0, MOST_LISTED)
    .map((run) => [
      run.name,
      run.split ?? '',
      ...[...names.map((name) => run.mu[name]), run.shape[0], run.times[1], run.min, run.max].map(showValue),
    ]);
  const header = ['run', runs.some(({ split }) => split) ? 'split' : '', ...names, 'times', 'until', 'min', 'max'];
  return [
    ...table([
      ['shape', `[${shape.join(', ')}]${runs.length > 1 ? ` in the first of ${runs.length} runs` : ''}`],
      ['times', showRange(times, timeUnit)],
      ...place(shape.slice(1), geometry),
      ...spans(shape.length > 2 ? 'channels' : 'states', channels),
      ...spans('parameters', parameters),
    ]),
    ...(runs.length > 1 ? ['', ...table([header, ...rows], 2)] : []),
    ...(runs.length > MOST_LISTED ? [`and ${runs.length - MOST_LISTED} more`] : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}

function describeSurrogate(summary: SurrogateSummary): string[] {
  const { latent, members, shape, geometry, time, channels, parameters, band, training } = summary;
  return [
    ...table([
      ['model', `a surrogate with ${showCount(latent, 'latent state')}, from ${showCount(members, 'fit')}`],
      ['times', showRange([time.offset, time.offset + time.scale], time.unit)],
      ...place(shape, geometry),
      ...listed(
        'channels',
        channels.map(({ name, unit }) => (unit ? `${name}, in ${unit}` : name)),
      ),
      ...spans('parameters', parameters),
      ['error band', band ? `${Math.round(100 * band.level)}%` : 'none'],
    ]),
    '',
    ...(training?.choices.length ? [...training.choices, ''] : []),
    ...describeReport(summary),
  ];
}

function describeVectorField(summary: FieldSummary): string[] {
  const { members, shape, time, states, parameters } = summary;
  return [
    ...table([
      ['model', `a vector field, from ${showCount(members, 'fit')}`],
      ['times', showRange([time.first, time.first + time.duration])],
      ...place(shape),
      ...spans('states', states),
      ...spans('parameters', parameters),
    ]),
    '',
    ...describeField(summary).slice(0, -1),
  ];
}

async function run(path: string, flags: ReadOptions & { json?: boolean }): Promise<void> {
  const { inspectFile } = await import('@pnode/experiments/inspect');
  const summary = await inspectFile(path, readOptionsOf(flags));
  printResult(flags.json, summary, () => {
    if (summary.kind === 'data') return describeData(summary);
    return summary.kind === 'field' ? describeVectorField(summary) : describeSurrogate(summary);
  });
}

export const addInspect = (program: Command): Command =>
  withReadOptions(
    program
      .command('inspect')
      .description('show how a data file or a folder of runs is read, or what a model holds')
      .argument('<path>', 'a data file, a folder with a params.csv, or a model'),
  )
    .optionsGroup('Options:')
    .action(run);
