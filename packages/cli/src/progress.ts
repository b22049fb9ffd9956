import type { LearnProgress } from '@pnode/experiments/learn';
import { note, showDuration } from './print.js';

export type ShowProgress = (done: number, total: number, detail?: string) => void;

const REDRAW_MS = 100;
const LINE_MS = 5000;
const WIDEST_BAR = 30;
const CLEAR_REST = '\u001B[K';

/**
 * Runs `work` and shows how far it is on standard error: a bar on a terminal, which is gone afterwards, and a plain
 * line every few seconds elsewhere. `unit` names what is counted; a total of 0 shows the detail alone.
 */
export async function withProgress<T>(unit: string, work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const isTerminal = stderr.isTTY && process.env.TERM !== 'dumb';
  const draw = (line: string): void => void stderr.write(`\r${line}${CLEAR_REST}`);
  // The pace is measured from the first report of a stage, which leaves out loading and compiling.
  let first: { done: number; time: number } | undefined;
  let [shown, last] = [-Infinity, 0];

  const show: ShowProgress = (done, total, detail) => {
    const time = performance.now();
    if (!first || done < last) first = { done, time };
    last = done;
    if (time - shown < (isTerminal ? REDRAW_MS : LINE_MS)) return;
    shown = time;
    const secondsLeft = ((total - done) * (time - first.time)) / (done - first.done) / 1000;
    const left = done > first.done && `${showDuration(secondsLeft)} left`;
    const text = [total > 0 && `${unit} ${done}/${total}`, detail, left].filter(Boolean).join('  ');
    if (!isTerminal) return note(text);
    // A line that wraps cannot be drawn over.
    const columns = (stderr.columns || 80) - 1;
    const width = Math.min(WIDEST_BAR, Math.floor(columns / 4));
    const bar = total > 0 ? `${'█'.repeat(Math.round((width * done) / total)).padEnd(width, '░')} ` : '';
    draw(`${bar}${text}`.slice(0, columns));
  };

  if (isTerminal) draw('Preparing…');
  try {
    return await work(show);
  } finally {
    if (isTerminal) draw('');
  }
}

/** Runs work that goes through stages, whose number is not known beforehand, and shows the present one. */
export const withStages = <T>(work: (onProgress: (progress: LearnProgress) => void) => Promise<T>): Promise<T> =>
  withProgress('', (show) =>
    work(({ stage, step, steps }) => show(0, 0, steps === undefined ? stage : `${stage}, step ${step}/${steps}`)),
  );
