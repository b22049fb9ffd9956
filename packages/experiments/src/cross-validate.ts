import { join } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { openRuns } from '@pnode/io/node';
import { crossValidate, fit, type CrossValidation, type LearnProgress } from '@pnode/train';
import { about } from './about.js';
import type { FolderChoices } from './fit.js';
import { loadConfig } from './fit/config.js';
import { CHOICE_KEYS, resolveChoices } from './training.js';

export type { Assessment, CrossValidation, OutOfFold } from '@pnode/train';

export const REFIT_KEYS = [...CHOICE_KEYS, 'ensemble', 'config', 'read'] as const;

/** The choices of work that fits again and again. `config` holds any others. */
export type RefitChoices = Pick<FolderChoices, (typeof REFIT_KEYS)[number]>;

export interface CrossValidateOptions extends RefitChoices {
  /** Default 5, or the number of runs if that is less. */
  readonly folds?: number;
  readonly onProgress?: (progress: LearnProgress) => void;
}

const USUAL_FOLDS = 5;

/** Cross-validates, by whole run, the fit that `fitFolder` would make with the same choices. Nothing is saved. */
export async function crossValidateFolder(folder: string, given: CrossValidateOptions = {}): Promise<CrossValidation> {
  checkOptions('crossValidateFolder', given, [...REFIT_KEYS, 'folds', 'onProgress']);
  const config = given.config === undefined ? undefined : await loadConfig(given.config);
  const named = Object.entries({ ...(await resolveChoices(given)), ensemble: given.ensemble });
  const options = { ...config?.options, ...Object.fromEntries(named.filter(([, value]) => value !== undefined)) };
  const runs = await openRuns(folder, given.read);
  const { folds = Math.min(USUAL_FOLDS, runs.filter(({ split }) => split !== 'test').length), onProgress } = given;
  return about(join(folder), () =>
    crossValidate(runs, folds, (seen, fold) =>
      fit(seen, {
        ...options,
        onProgress: ({ stage, step, steps }) =>
          onProgress?.({ stage: `fold ${fold + 1} of ${folds}, ${stage}`, step, steps }),
      }),
    ),
  );
}
