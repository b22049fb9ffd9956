import type { Assessment } from '@pnode/experiments/cross-validate';
import { showError, table } from './print.js';

/** A longer list of runs is cut to its worst. */
const MOST_LISTED = 24;

export const showValue = (value: number): string => `${Number(value.toPrecision(6))}`;

/** The runs to list, in their order, and a line about any others. */
export function shortlist<R extends { error: number }>(runs: readonly R[], noun: string): [R[], string[]] {
  const worst = new Set(runs.toSorted((a, b) => b.error - a.error).slice(0, MOST_LISTED));
  const hidden = runs.length - worst.size;
  return [
    runs.filter((run) => worst.has(run)),
    hidden > 0 ? [`Not listed: ${hidden} ${noun} with smaller errors.`] : [],
  ];
}

function describeRuns({ parameters, errors, report }: Assessment): string[] {
  const names = parameters.map(({ name }) => name);
  const runs = errors.map((own, i) => ({ ...own, parts: report?.runs[i] }));
  const lists = ['train', 'val', 'test'].map((split) =>
    shortlist(
      runs.filter((own) => own.split === split),
      `${split} runs`,
    ),
  );
  const rows = lists
    .flatMap(([listed]) => listed)
    .map(({ split, run, mu, error, parts }) => [
      split,
      run,
      ...names.map((name) => showValue(mu[name])),
      ...[error, ...(parts ? [parts.compression, parts.dynamics] : [])].map(showError),
    ]);
  const header = ['split', 'run', ...names, 'error', ...(report ? ['compression', 'dynamics'] : [])];
  return [...table([header, ...rows], 2), ...lists.flatMap(([, more]) => more)];
}

const mean = (values: readonly number[]): number => values.reduce((sum, own) => sum + own / values.length, 0);

function describeComparison({ channels, errors, report }: Assessment): string[] {
  if (!report?.comparison) return [];
  const { split, surrogate, baselines } = report.comparison;
  const judged = report.runs.filter((_, i) => errors[i].split === split);
  const worstChannels = channels
    .map(({ name }, i) => ({ name, error: judged.reduce((most, own) => Math.max(most, own.byChannel[i]), 0) }))
    .sort((a, b) => b.error - a.error)
    .slice(0, 6)
    .map(({ name, error }) => `${name} ${showError(error)}`);
  const coverages = judged.flatMap(({ coverage }) => coverage ?? []);
  return [
    ...table(
      [
        ['', 'surrogate', ...Object.keys(baselines)],
        [`${split} runs`, ...[surrogate, ...Object.values(baselines)].map(showError)],
      ],
      1,
    ),
    ...(channels.length > 1 ? [`Largest errors by channel: ${worstChannels.join(', ')}.`] : []),
    ...(coverages.length > 0 ? [`The error band covers ${Math.round(100 * mean(coverages))}% of their values.`] : []),
  ];
}

/** A fit's errors by run, its comparison with the baselines and its findings, as lines for `printResult`. */
export const describeReport = (info: Assessment): string[] =>
  [describeRuns(info), describeComparison(info), info.report?.findings ?? []]
    .filter((section) => section.length > 0)
    .flatMap((section, i) => (i > 0 ? ['', ...section] : section));
