import type { Report, Trainer } from './trainer.js';

export interface Progress extends Pick<Report, 'loss' | 'score' | 'bestScore'> {
  readonly step: number;
  readonly steps: number;
  readonly seconds: number;
  /** How often the fit has diverged, and gone back to its best weights with a lower rate. */
  readonly retreats: number;
}

/** Where the loop stands. With the trainer's own state, it is all that a stopped fit needs to go on. */
export interface LoopState {
  readonly step: number;
  readonly retreats: number;
  readonly seconds: number;
  /** The loss of the first step, and the lowest of any window since; null until there is one. */
  readonly first: number;
  readonly lowest: number | null;
}

export interface TrainOptions {
  readonly steps: number;
  /** Steps between scorings of the weights. */
  readonly judgeEvery: number;
  /** Called every 50 steps, and at the end. */
  readonly onProgress?: (progress: Progress) => void;
  /** Ends training early. The best weights so far are kept. */
  readonly signal?: AbortSignal;
  /** Awaited wherever the loop could be resumed: after each report, and when it is cancelled. */
  readonly onPause?: (state: LoopState) => void | Promise<void>;
  /** Goes on from such a state, with a trainer that has been restored to the same moment. */
  readonly resume?: LoopState;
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
/** How much work may be queued on a GPU. More would delay a cancellation, and a page that draws on the same GPU. */
const QUEUE_MS = 500;

/** How many steps fit into `milliseconds`, if `count` have taken since `before`. It at most doubles `last`. */
const paced = (last: number, count: number, before: number, milliseconds: number): number =>
  Math.max(1, Math.min(2 * last, Math.floor((count * milliseconds) / (performance.now() - before + 1e-3))));

/**
 * Runs a trainer for `steps` steps, scoring its weights as it goes; `trainer.weights('best')` then gives the result.
 * A window of steps has diverged if most were skipped, or if its loss has gone back most of the way to the first one.
 */
export async function train(
  trainer: Trainer,
  { steps, judgeEvery, onProgress, signal, onPause, resume }: TrainOptions,
): Promise<Progress> {
  const started = performance.now() - 1000 * (resume?.seconds ?? 0);
  const seconds = (): number => (performance.now() - started) / 1000;
  let [step, retreats, lowest] = [resume?.step ?? 0, resume?.retreats ?? 0, resume?.lowest ?? Infinity];
  let [burst, turnEnds] = [1, performance.now()];
  let [queued, mostQueued, emptied] = [0, 1, performance.now()];

  /** Steps in bursts that fit a turn. */
  async function advance(to: number): Promise<void> {
    while (step < to && !signal?.aborted) {
      const count = Math.min(burst, mostQueued - queued, to - step, judgeEvery - (step % judgeEvery));
      const before = performance.now();
      trainer.step(count);
      step += count;
      if (step % judgeEvery === 0) trainer.judge();
      burst = paced(burst, count, before, TURN_MS);
      if ((queued += count) === mostQueued) {
        await trainer.finished();
        [queued, mostQueued, emptied] = [0, paced(mostQueued, queued, emptied, QUEUE_MS), performance.now()];
      }
      if (performance.now() < turnEnds) continue;
      await new Promise((wake) => setTimeout(wake));
      turnEnds = performance.now() + 2 * TURN_MS;
    }
  }

  async function firstLoss(): Promise<number> {
    trainer.judge();
    await advance(1);
    const { loss, skipped } = await trainer.report();
    if (skipped === 0) return loss;
    throw new DivergedError(
      'The loss or its gradient is not finite at the starting weights. Check the networks and the scaling.',
    );
  }

  const first = resume?.first ?? (await firstLoss());
  const pause = async (): Promise<void> =>
    onPause?.({ step, retreats, seconds: seconds(), first, lowest: lowest < Infinity ? lowest : null });
  for (;;) {
    const from = Math.max(Math.min(step, 1), step - (step % WINDOW));
    const to = Math.min(steps, step - (step % WINDOW) + WINDOW);
    await advance(to);
    // A window that was cut short is saved before it is judged, so that a resumed fit finishes it as any other.
    const isCancelled = step < to;
    if (isCancelled && step > 0) await pause();
    const isOver = step >= steps || isCancelled;
    if (isOver) trainer.judge();
    const { skipped, ...report } = await trainer.report();
    const ceiling = Math.min(10 * Math.abs(first), Math.max(100 * lowest, first / 10));
    if (2 * skipped > step - from || report.loss > ceiling) {
      if (++retreats > MOST_RETREATS || (isOver && !isCancelled && lowest === Infinity)) {
        throw new DivergedError(
          `Training diverged ${retreats} times by step ${step}, at ever lower rates. Lower the rate, or scale the data.`,
        );
      }
      trainer.retreat(RETREAT_FACTOR);
    } else if (report.loss < lowest) lowest = report.loss;
    const progress = { ...report, step, steps, retreats, seconds: seconds() };
    onProgress?.(progress);
    if (isOver) return progress;
    await pause();
  }
}
