import type { StoredArray } from '@pnode/model';
import type { Objective } from '../objectives/objective.js';
import { DivergedError, train, type Progress } from '../train.js';
import { createTrainer, type TrainerOptions } from '../trainer.js';
import type { Context } from './context.js';

export type Descent = Pick<TrainerOptions, 'optimizer' | 'schedule' | 'steps'>;

/** Trains an objective, reporting as `stage`, and gives the weights with the best score. */
export async function descend(
  objective: Objective,
  descent: Descent,
  stage: string,
  { seed, device, report, signal }: Context,
): Promise<Map<string, StoredArray>> {
  const { steps } = descent;
  const trainer = createTrainer(objective, { ...descent, seed, device: await device() });
  try {
    const onProgress = ({ step, loss }: Progress): void => report(stage, { step, steps, loss });
    await train(trainer, { steps, judgeEvery: Math.ceil(steps / 20), onProgress, signal });
    return await trainer.weights('best');
  } finally {
    trainer.dispose();
  }
}

/** For an improvement that may fail: what was there before stands if its training diverges. */
export const unlessTrainingDiverges = <T>(attempt: T | Promise<T>, before: T): Promise<T> =>
  Promise.resolve(attempt).catch((error: unknown) => (error instanceof DivergedError ? before : Promise.reject(error)));
