import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { checkOptions, range, type KernelTime } from '@pnode/engine';
import { notesOf } from '@pnode/io';
import { fit, fitMember, hasMember, prepareFit, type CheckpointStore, type Trainer } from '@pnode/train';
import { about } from './about.js';
import { checkpointsFor, removeCheckpoints } from './fit/checkpoints.js';
import { FOLDER_CHOICE_KEYS, openFolder, type FolderChoices } from './fit/folder.js';
import { betterModelAt, type Contest } from './fit/incumbent.js';
import { checkOutput, nameBeside } from './output.js';
import { reportPage, saveReport } from './report.js';
import { saveFit } from './training.js';
import type { FitChoices, SavedFit, TrainingOptions } from './training.js';

export type { Progress } from '@pnode/train';
export type { FitChoices, FolderChoices, SavedFit, TrainingOptions };

export interface FolderOptions extends FolderChoices, TrainingOptions {
  /** Whether to replace a model at `out` that is better than the new one. Default false. */
  readonly replace?: boolean;
}

export interface FolderFit extends SavedFit {
  /** If the model at `out` was better and has been kept. The new one is in `file`. */
  readonly outdone?: Contest;
  /** What was assumed in reading the runs, as sentences. */
  readonly notes: readonly string[];
  /** The report page, which lies beside the model of a finished fit. */
  readonly page?: string;
}

const FOLDER_KEYS = [...FOLDER_CHOICE_KEYS, 'out', 'onProgress', 'signal', 'replace'] as const;

async function openWork(caller: string, folder: string, given: FolderOptions) {
  checkOptions(caller, given, FOLDER_KEYS);
  const { out, onProgress, signal } = given;
  const { runs, options, settings } = await openFolder(folder, given);
  await checkOutput(out, [
    join(folder, 'params.csv'),
    ...runs.map(({ name }) => name),
    ...(given.config ? [given.config] : []),
  ]);
  const checkpoints: CheckpointStore = await checkpointsFor(out, runs, settings);
  // Models and pages get passed on, so they name runs without the folders above.
  const named = runs.map((run) => ({ ...run, name: relative(dirname(resolve(folder)), run.name) }));
  return { runs: named, paths: runs.map(({ name }) => name), options: { ...options, onProgress, signal, checkpoints } };
}

/**
 * Fits a surrogate to a folder of runs and saves it. Whether `out` can be written is checked before training. Until the
 * model is saved its checkpoints lie in a folder beside it, from which the same call goes on.
 */
export async function fitFolder(folder: string, given: FolderOptions): Promise<FolderFit> {
  const { runs, paths, options } = await openWork('fitFolder', folder, given);
  const { out, replace } = given;
  // Nothing can lie beside a pipe or a device.
  const isStream = existsSync(out) && !statSync(out).isFile();
  const model = await about(join(folder), () => fit(runs, { ...options, ...(isStream && { checkpoints: undefined }) }));
  async function save(file: string): Promise<FolderFit> {
    const saved = await saveFit(model, file);
    return { ...saved, notes: notesOf(runs), runs: saved.runs.map((own, i) => ({ ...own, run: paths[i] })) };
  }
  if (model.training.step < model.training.steps || isStream) return save(out);

  const outdone = replace ? undefined : await betterModelAt(out, model, runs);
  const saved = await save(outdone ? nameBeside(out, 'worse') : out);
  const page = await saveReport(saved.file, await reportPage(model, runs, { title: basename(resolve(folder)) }));
  await removeCheckpoints(out);
  return { ...saved, outdone, page };
}

/** Trains one member of an ensemble, for `fitFolder` with the same options to find. False if it was cancelled. */
export async function fitFolderMember(folder: string, index: number, given: FolderOptions): Promise<boolean> {
  const { runs, options } = await openWork('fitFolderMember', folder, given);
  return about(join(folder), () => fitMember(runs, index, options));
}

/** How many members `fitFolder` would train, and the indices of those that are trained already. */
export async function finishedMembers(
  folder: string,
  given: FolderOptions,
): Promise<{ members: number; finished: number[] }> {
  const { ensemble: members = 1, checkpoints } = (await openWork('finishedMembers', folder, given)).options;
  const done = await Promise.all(range(members).map((index) => hasMember(checkpoints, index)));
  return { members, finished: range(members).filter((index) => done[index]) };
}

async function inspect<T>(folder: string, choices: FolderChoices, look: (trainer: Trainer, device: string) => T) {
  const { runs, options } = await openFolder(folder, choices);
  const { ensemble: _, trials: __, ...one } = options;
  const { trainer, device } = await about(join(folder), () => prepareFit(runs, one));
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
export function profileStep(folder: string, choices: FolderChoices = {}): Promise<StepProfile> {
  checkOptions('profileStep', choices, FOLDER_CHOICE_KEYS);
  return inspect(folder, choices, (trainer, device) => ({ device, kernels: trainer.profile() }));
}

/** The graph of that step, or the source that the device generates for the fit. */
export function showStep(folder: string, form: 'graph' | 'source', choices: FolderChoices = {}): Promise<string> {
  checkOptions('showStep', choices, FOLDER_CHOICE_KEYS);
  return inspect(folder, choices, (trainer) => trainer[form]());
}
