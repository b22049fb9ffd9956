import type { Report, Trainer } from './trainer.js';

export interface Progress extends Pick<Report, 'loss' | 'score' | 'bestScore'> {
  readonly step: number;
  readonly steps: number;
  readonly seconds: number;
  /** How often the fit has diverged, and gone back to its best weights with a lower rate. */
  readonly retreats: number;
}

export interface TrainOptions {
  readonly steps: number;
  /** Steps between scorings of the weights. */
  readonly judgeEvery: number;
  /** Called every 50 steps, and at the end. */
  readonly onProgress?: (progress: Progress) => void;
  /** Ends training early. The best weights so far are kept. */
  readonly signal?: AbortSignal;
}

/** A fit kept diverging, however far its rate was lowered. */
export class DivergedError extends Error {
  override name = 'DivergedError';
}

/** Steps between looks at the loss. It is a count and not a time, so that a fit does the same on every run. */
const WINDOW = 50;
const RETREAT_FACTOR = 0.3;
const MOST_RETREATS = 8;
/** How long to go without letting timers, signals and a page's events in. */
const TURN_MS = 40;

/**
 * Runs a trainer for `steps` steps, scoring its weights as it goes; `trainer.weights('best')` then gives the result.
 * A window of steps has diverged if most were skipped, or if its loss has gone back most of the way to the first one.
 */
export async function train(
  trainer: Trainer,
  { steps, judgeEvery, onProgress, signal }: TrainOptions,
): Promise<Progress> {
  const started = performance.now();
  let [step, retreats, lowest, burst, turnEnds] = [0, 0, Infinity, 1, started];

  /** Steps in bursts that fit a turn. */
  async function advance(to: number): Promise<void> {
    while (step < to && !signal?.aborted) {
      const [count, before] = [Math.min(burst, to - step, judgeEvery - (step % judgeEvery)), performance.now()];
      trainer.step(count);
      step += count;
      if (step % judgeEvery === 0) trainer.judge();
      const now = performance.now();
      burst = Math.max(1, Math.min(2 * burst, Math.floor((count * TURN_MS) / (now - before + 1e-3))));
      if (now < turnEnds) continue;
      await new Promise((resume) => setTimeout(resume));
      turnEnds = performance.now() + 2 * TURN_MS;
    }
  }

  trainer.judge();
  await advance(1);
  const first = await trainer.report();
  if (first.skipped > 0) {
    throw new DivergedError(
      'The loss or its gradient is not finite at the starting weights. Check the networks and the scaling.',
    );
  }
  for (;;) {
    const from = step;
    await advance(Math.min(steps, step - (step % WINDOW) + WINDOW));
    const isOver = step >= steps || !!signal?.aborted;
    if (isOver) trainer.judge();
    const { skipped, ...report } = await trainer.report();
    const ceiling = Math.min(10 * Math.abs(first.loss), Math.max(100 * lowest, first.loss / 10));
    if (2 * skipped > step - from || report.loss > ceiling) {
      if (++retreats > MOST_RETREATS || (isOver && !signal?.aborted && lowest === Infinity)) {
        throw new DivergedError(
          `Training diverged ${retreats} times by step ${step}, at ever lower rates. Lower the rate, or scale the data.`,
        );
      }
      trainer.retreat(RETREAT_FACTOR);
    } else if (report.loss < lowest) lowest = report.loss;
    const progress = { ...report, step, steps, retreats, seconds: (performance.now() - started) / 1000 };
    onProgress?.(progress);
    if (isOver) return progress;
  }
}
