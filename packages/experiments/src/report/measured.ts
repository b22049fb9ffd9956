import type { MeasuredError, RunReport, SurrogateInfo } from '@pnode/model';
import { labelOf, showNumber } from '@pnode/view/node';

/** All that a fit measured on one run. */
export interface Measured extends MeasuredError, Partial<Omit<RunReport, 'run'>> {
  /** Its name without the folder that all runs share. */
  readonly label: string;
}

export const SPLITS = {
  train: { label: 'training', color: 'blue', marker: 'circle' },
  val: { label: 'validation', color: 'orange', marker: 'square' },
  test: { label: 'test', color: 'green', marker: 'triangle' },
} as const;

export function measuredRuns({ errors, report }: SurrogateInfo): Measured[] {
  const folder = errors.length > 1 ? (/^.*[\\/]/s.exec(errors[0].run)?.[0] ?? '') : '';
  const shared = errors.every(({ run }) => run.startsWith(folder)) ? folder.length : 0;
  return errors.map((own, i) => ({ ...report?.runs[i], ...own, label: own.run.slice(shared) }));
}

/** The runs of each split that has any, with the way in which that split is drawn. */
export const bySplit = (runs: readonly Measured[]): ((typeof SPLITS)[Measured['split']] & { runs: Measured[] })[] =>
  Object.entries(SPLITS)
    .map(([split, pen]) => ({ ...pen, runs: runs.filter((run) => run.split === split) }))
    .filter((group) => group.runs.length > 0);

/** At most `count` runs, those with the largest errors, in their own order. */
export function worstOf(runs: readonly Measured[], count: number): Measured[] {
  const worst = new Set(runs.toSorted((a, b) => b.error - a.error).slice(0, count));
  return runs.filter((run) => worst.has(run));
}

/** The parameters that differ between the runs. */
export const variedIn = ({ parameters, errors }: SurrogateInfo): SurrogateInfo['parameters'] =>
  parameters.filter(({ name }) => errors.some(({ mu }) => mu[name] !== errors[0].mu[name]));

export const showPlace = (info: SurrogateInfo, { mu }: Pick<Measured, 'mu'>): string =>
  variedIn(info)
    .map((own) => `${labelOf(own)} = ${showNumber(mu[own.name])}`)
    .join(', ');
