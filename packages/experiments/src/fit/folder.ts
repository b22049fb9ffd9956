import type { ReadOptions, StoredRun } from '@pnode/io';
import { openRuns } from '@pnode/io/node';
import type { FitOptions } from '@pnode/train';
import { CHOICE_KEYS, resolveChoices, type FitChoices } from '../training.js';
import { loadConfig } from './config.js';

export interface FolderChoices extends FitChoices, Pick<FitOptions, 'ensemble' | 'log' | 'modes' | 'memory'> {
  /** A module whose default export is options of `fit`. It is run. The choices given here win over it. */
  readonly config?: string;
  /** What to take from the files, where that cannot be inferred. */
  readonly read?: ReadOptions;
}

export const FOLDER_CHOICE_KEYS = [...CHOICE_KEYS, 'ensemble', 'log', 'modes', 'memory', 'config', 'read'] as const;

const definedIn = <T extends object>(options: T): T =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as T;

/** The runs of a folder and the options of `fit`. `settings` is all that decides the members, but for the runs. */
export async function openFolder(
  folder: string,
  choices: FolderChoices,
): Promise<{ runs: StoredRun[]; options: FitOptions; settings: unknown }> {
  const { recipe, model, latent, steps, seed, ensemble, log, modes, memory, read = {} } = choices;
  const config = choices.config === undefined ? undefined : await loadConfig(choices.config);
  const named = { ...(await resolveChoices(choices)), ensemble, log, modes, memory };
  const options: FitOptions = { ...config?.options, ...definedIn(named) };
  const settings = [recipe, model, latent, steps, seed, log, modes, memory, definedIn(read), config?.text];
  return { runs: await openRuns(folder, read), options, settings };
}
