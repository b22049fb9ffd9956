import { writeBytes } from '@pnode/io/node';
import type { MeasuredError, SurrogateInfo } from '@pnode/model';
import { affineField, nodeField, pnodeField, type FieldFactory } from '@pnode/nets';
import { fit, recipes, type FitOptions, type FittedModel, type PrepareOptions, type Run } from '@pnode/train';
import { choose } from './choose.js';
import { openNamedDevice, type DeviceChoice } from './devices.js';
import { nameBeside } from './output.js';

const FIELDS = { pnode: undefined, node: nodeField, affine: affineField, concatenated: pnodeField };

export const fieldNamed = (name: string): FieldFactory | undefined => choose('model', FIELDS, name);

/** The choices of a fit by name, as a command line gives them. */
export interface FitChoices extends DeviceChoice, Pick<FitOptions, 'latent' | 'steps' | 'seed'> {
  /** `tuned` (the default) or `paper`. */
  readonly recipe?: string;
  /** The latent field: `pnode` (the default), which is the recipe's own, `node`, `affine` or `concatenated`. */
  readonly model?: string;
}

export interface TrainingOptions extends FitChoices, Pick<FitOptions, 'onProgress' | 'signal'> {
  /** Where the model is saved. */
  readonly out: string;
}

export const CHOICE_KEYS = ['recipe', 'model', 'latent', 'steps', 'seed', 'device', 'threads'] as const;
export const TRAINING_KEYS = [...CHOICE_KEYS, 'out', 'onProgress', 'signal'] as const;

export interface SavedFit {
  /** `out`, unless the fit was cancelled: then a new name beside it, so that a finished model is never replaced. */
  readonly file: string;
  readonly cancelled: boolean;
  readonly parameters: SurrogateInfo['parameters'];
  readonly runs: readonly MeasuredError[];
  readonly training: FittedModel['training'];
}

export async function resolveChoices(choices: FitChoices): Promise<PrepareOptions> {
  const { recipe = 'tuned', model, latent, steps, seed } = choices;
  return {
    recipe: choose('recipe', recipes, recipe),
    field: model === undefined ? undefined : fieldNamed(model),
    device: await openNamedDevice(choices),
    latent,
    steps,
    seed,
  };
}

export async function fitAndSave(
  runs: readonly Run[],
  resolved: PrepareOptions,
  { out, onProgress, signal }: TrainingOptions,
): Promise<SavedFit> {
  return saveFit(await fit(runs, { ...resolved, onProgress, signal }), out);
}

export async function saveFit(model: FittedModel, out: string): Promise<SavedFit> {
  const { info, training } = model;
  const cancelled = training.step < training.steps;
  const file = cancelled ? nameBeside(out, 'partial') : out;
  await writeBytes(file, model.toBytes());
  return { file, cancelled, parameters: info.parameters, runs: info.errors, training };
}
