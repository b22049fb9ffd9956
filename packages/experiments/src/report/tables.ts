import { DIVERGED, type SurrogateInfo } from '@pnode/model';
import { overall } from '@pnode/train';
import { labelOf, showNumber, type Block, type Cell, type Fact } from '@pnode/view/node';
import { counted, showError } from '../view/blocks.js';
import { bySplit, SPLITS, variedIn, worstOf, type Measured } from './measured.js';

const MOST_ROWS = 200;

const showRatio = (ratio: number): string => `${showNumber(ratio, 2)}×`;

/** How the surrogate's error compares with another. */
function versus(surrogate: number, other: number): Cell {
  if (surrogate === DIVERGED || other === 0) return { text: 'worse', tone: 'bad' };
  return surrogate < other
    ? { text: `${showRatio(other / surrogate)} better`, tone: 'good' }
    : { text: `${showRatio(surrogate / other)} worse`, tone: 'bad' };
}

/** The few numbers at the top of the page. */
export function factsOf({ report, band }: SurrogateInfo, runs: readonly Measured[]): Fact[] {
  const errors = bySplit(runs)
    .reverse()
    .map(({ label, runs: own }) => ({
      label: `${label[0].toUpperCase()}${label.slice(1)} error`,
      value: showError(overall(own.map(({ error }) => error))),
      note: `over ${counted(own.length, 'run')}`,
    }));
  if (!report?.comparison) return errors;
  const { split, baselines } = report.comparison;
  const [[name, best]] = Object.entries(baselines).sort((a, b) => a[1] - b[1]);
  const shares = runs.filter((run) => run.split === split).flatMap(({ coverage }) => coverage ?? []);
  const covered = shares.reduce((sum, share) => sum + share / shares.length, 0);
  const coverage = band && {
    label: 'In the error band',
    value: `${Math.round(100 * covered)}%`,
    note: `of ${SPLITS[split].label} values; aim ${Math.round(100 * band.level)}%`,
  };
  const rival = { label: 'Best baseline', value: showError(best), note: `${name}, ${SPLITS[split].label} runs` };
  return [...errors, rival, ...(coverage && shares.length > 0 ? [coverage] : [])];
}

export function baselineTable({ report }: SurrogateInfo): Block[] {
  if (!report?.comparison) return [];
  const { split, surrogate, baselines } = report.comparison;
  const rows = Object.entries(baselines).map(([name, error]) => [name, showError(error), versus(surrogate, error)]);
  const columns = ['method', `${SPLITS[split].label} error`, 'the surrogate is'];
  return [{ kind: 'table', columns, rows: [['surrogate', showError(surrogate), ''], ...rows], wordColumns: 1 }];
}

export function channelTable({ channels }: SurrogateInfo, runs: readonly Measured[]): Block[] {
  const groups = bySplit(runs.filter(({ byChannel }) => byChannel));
  if (channels.length < 2 || groups.length === 0) return [];
  const rows = channels
    .slice(0, MOST_ROWS)
    .map((channel, c) => [
      labelOf(channel),
      ...groups.map((group) => showError(overall(group.runs.map(({ byChannel }) => byChannel![c])))),
    ]);
  return [
    { kind: 'table', columns: ['channel', ...groups.map(({ label }) => `${label} error`)], rows, wordColumns: 1 },
  ];
}

export function runTable(info: SurrogateInfo, runs: readonly Measured[]): Block[] {
  const varied = variedIn(info);
  const rivals = Object.keys(info.report?.comparison?.baselines ?? {});
  const listed = bySplit(runs)
    .reverse()
    .flatMap((group) => worstOf(group.runs, MOST_ROWS));
  const rows = listed.map((run) => [
    run.label,
    SPLITS[run.split].label,
    ...varied.map(({ name }) => showNumber(run.mu[name], 5)),
    ...[run.error, run.compression, run.dynamics, ...rivals.map((name) => run.baselines?.[name])].map(showError),
  ]);
  const columns = ['run', 'split', ...varied.map(labelOf), 'error', 'compression', 'dynamics', ...rivals];
  const hidden = runs.length - listed.length;
  const more: Block[] =
    hidden > 0 ? [{ kind: 'text', text: `Not listed: ${counted(hidden, 'run')} with smaller errors.` }] : [];
  return rows.length > 0 ? [{ kind: 'table', columns, rows, wordColumns: 2 }, ...more] : [];
}
