import { join } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { crossValidate, fit, type CrossValidation, type LearnProgress } from '@pnode/train';
import { about } from './about.js';
import { FOLDER_CHOICE_KEYS, openFolder, type FolderChoices } from './fit/folder.js';

export type { Assessment, CrossValidation, OutOfFold } from '@pnode/train';

export interface CrossValidateOptions extends FolderChoices {
  /** Default 5, or the number of runs if that is less. */
  readonly folds?: number;
  readonly onProgress?: (progress: LearnProgress) => void;
}

const USUAL_FOLDS = 5;

/** Cross-validates, by whole run, the fit that `fitFolder` would make with the same choices. Nothing is saved. */
export async function crossValidateFolder(folder: string, given: CrossValidateOptions = {}): Promise<CrossValidation> {
  checkOptions('crossValidateFolder', given, [...FOLDER_CHOICE_KEYS, 'folds', 'onProgress']);
  const { runs, options } = await openFolder(folder, given);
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
