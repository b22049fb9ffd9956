import { writeBytes } from '@pnode/io/node';
import type { MeasuredError, SurrogateInfo } from '@pnode/model';
import { affineField, nodeField, pnodeField, type FieldFactory } from '@pnode/nets';
import { recipes, type FitOptions, type FittedModel, type PrepareOptions } from '@pnode/train';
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
  /** What was derived from the data, as sentences. */
  readonly choices: readonly string[];
  readonly report: SurrogateInfo['report'];
  readonly channels: SurrogateInfo['channels'];
}

export async function resolveChoices(choices: FitChoices): Promise<PrepareOptions> {
  const { recipe, model, latent, steps, seed } = choices;
  return {
    recipe: recipe === undefined ? undefined : choose('recipe', recipes, recipe),
    field: model === undefined ? undefined : fieldNamed(model),
    device: await openNamedDevice(choices),
    latent,
    steps,
    seed,
  };
}

export async function saveFit(model: FittedModel, out: string): Promise<SavedFit> {
  const { info, training } = model;
  const cancelled = training.step < training.steps;
  const file = cancelled ? nameBeside(out, 'partial') : out;
  await writeBytes(file, model.toBytes());
  return {
    file,
    cancelled,
    parameters: info.parameters,
    channels: info.channels,
    runs: info.errors,
    training,
    choices: info.training?.choices ?? [],
    report: info.report,
  };
}
