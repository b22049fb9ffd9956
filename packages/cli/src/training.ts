import type { SavedFit, TrainingOptions } from '@pnode/experiments/fit';
import { note, showCount, showDuration } from './print.js';
import { withProgress } from './progress.js';

/** What a shell reports for a command that Ctrl-C ended. */
export const INTERRUPTED = 130;

/** Runs a fit with progress. Once it is stepping, Ctrl-C ends it with its best weights, and a second one kills it. */
export async function watchTraining<T extends SavedFit>(
  train: (hooks: Pick<TrainingOptions, 'onProgress' | 'signal'>) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  let isStepping = false;
  const result = await withProgress('step', (show) =>
    train({
      signal: controller.signal,
      onProgress({ step, steps, loss, stage }) {
        if (!isStepping) process.once('SIGINT', cancel);
        isStepping = true;
        show(step, steps, `loss ${loss.toExponential(2)}${stage === 'training' ? '' : `  ${stage}`}`);
      },
    }),
  ).finally(() => process.off('SIGINT', cancel));

  const { step, steps, retreats } = result.training;
  if (retreats > 0) {
    note(`Training diverged ${showCount(retreats, 'time')}, and went back to its best weights with a lower rate.`);
  }
  if (result.cancelled) {
    note(`Stopped at step ${step} of ${steps}. The best weights so far are in ${result.file}.`);
    process.exitCode = INTERRUPTED;
  }
  return result;
}

export const showTraining = ({ file, training: { step, seconds, device } }: SavedFit): string =>
  `Saved ${file} after ${showCount(step, 'step')} in ${showDuration(seconds)} on ${device}.`;
