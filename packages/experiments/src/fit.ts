import { join } from 'node:path';
import { checkOptions, type KernelTime } from '@pnode/engine';
import { readRuns } from '@pnode/io/node';
import { prepareFit, type Trainer } from '@pnode/train';
import { about } from './about.js';
import { checkOutput } from './output.js';
import { CHOICE_KEYS, fitAndSave, resolveChoices, TRAINING_KEYS } from './training.js';
import type { FitChoices, SavedFit, TrainingOptions } from './training.js';

export type { Progress } from '@pnode/train';
export type { FitChoices, SavedFit, TrainingOptions };

/** Fits a surrogate to a folder of runs and saves it. Whether `out` can be written is checked before training. */
export async function fitFolder(folder: string, options: TrainingOptions): Promise<SavedFit> {
  checkOptions('fitFolder', options, TRAINING_KEYS);
  const resolved = await resolveChoices(options);
  const runs = await readRuns(folder);
  await checkOutput(options.out, [join(folder, 'params.csv'), ...runs.map(({ name }) => name)]);
  return about(join(folder), () => fitAndSave(runs, resolved, options));
}

async function inspect<T>(folder: string, choices: FitChoices, look: (trainer: Trainer, device: string) => T) {
  const resolved = await resolveChoices(choices);
  const runs = await readRuns(folder);
  const { trainer, device } = await about(join(folder), () => prepareFit(runs, resolved));
  try {
    return look(trainer, device.name);
  } finally {
    trainer.dispose();
  }
}

export interface StepProfile {
  readonly device: string;
  /** On one thread, slowest first. */
  readonly kernels: readonly KernelTime[];
}

/** The time of each kernel in one step of the fit that `fitFolder` would run. */
export function profileStep(folder: string, choices: FitChoices = {}): Promise<StepProfile> {
  checkOptions('profileStep', choices, CHOICE_KEYS);
  return inspect(folder, choices, (trainer, device) => ({ device, kernels: trainer.profile() }));
}

/** The graph of that step, or the source that the device generates for the fit. */
export function showStep(folder: string, form: 'graph' | 'source', choices: FitChoices = {}): Promise<string> {
  checkOptions('showStep', choices, CHOICE_KEYS);
  return inspect(folder, choices, (trainer) => trainer[form]());
}
