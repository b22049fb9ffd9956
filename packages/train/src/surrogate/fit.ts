import { checkOptions } from '@pnode/engine';
import { createModel, mergeSurrogates, type Model } from '@pnode/model';
import type { RunSource } from '../run.js';
import type { Progress } from '../train.js';
import { assess } from '../trust/assess.js';
import { calibrateBand } from '../trust/band.js';
import { hasEnded, type CheckpointStore } from './checkpoint.js';
import { describeChoices } from './choices.js';
import { checkOptionTypes } from './option-types.js';
import { PREPARE_KEYS, resolveFit, type PrepareOptions, type Resolved } from './prepare.js';
import { runStage, wasCancelled, type Stage, type StageHooks, type StageResult } from './stage.js';
import { chooseByTrials, withoutTrials } from './trials.js';

export interface FitOptions extends PrepareOptions, StageHooks {
  /** How many models to train, each from its own seed, and to average. Default 1. */
  readonly ensemble?: number;
  /** Whether short fits settle what is left open, such as the latent size. Default true; false takes the defaults. */
  readonly trials?: boolean;
}

export interface FittedModel extends Model {
  /** How the last stage ended, with the `seconds` and `retreats` of all. `step` is less than `steps` if it was cancelled. */
  readonly training: Progress & { readonly device: string };
}

const FIT_KEYS = [...PREPARE_KEYS, 'ensemble', 'trials', 'onProgress', 'signal', 'checkpoints'] as const;

/** Throws if an option of `fit` is misspelt or has the wrong type. */
export function checkFitOptions(caller: string, options: FitOptions): void {
  checkOptions(caller, options, FIT_KEYS);
  checkOptionTypes(options);
}

/** All that comes before the members: reading the runs, and the trials. */
async function begin(caller: string, given: readonly RunSource[], options: FitOptions) {
  checkFitOptions(caller, options);
  const { ensemble: members = 1, trials = true, onProgress, signal, checkpoints, ...choices } = options;
  const hooks: StageHooks = { onProgress, signal, checkpoints };
  const [dataset, resolved] = await resolveFit(given, choices);
  const choice = trials ? await chooseByTrials(dataset, resolved, hooks) : withoutTrials(resolved);
  return { dataset, choice, hooks, members };
}

const memberName = (index: number): string => `member-${index}`;

/** Seeds are far apart, so that ensembles with neighbouring seeds share no member. */
const memberStage = (options: Resolved, index: number, members: number): Stage => ({
  name: memberName(index),
  label: members > 1 ? `member ${index + 1} of ${members}` : 'training',
  options: { ...options, seed: index === 0 ? options.seed : ((options.seed ?? 0) + 104_729 * index) % 2 ** 24 },
});

/**
 * Fits a surrogate to simulation runs: an encoder, a latent ODE that sees the parameters, and a decoder, trained
 * together. Their kind and size are derived from the runs. The validation runs choose the weights and calibrate the
 * error band, and `test` runs are only measured. `model.info` has the errors and the report. The runs are not changed.
 */
export async function fit(given: readonly RunSource[], options: FitOptions = {}): Promise<FittedModel> {
  const { dataset, choice, hooks, members } = await begin('fit', given, options);
  const stages: StageResult[] = choice.cancelled ? [choice.cancelled] : [];
  while (stages.length < members && !stages.some(wasCancelled)) {
    stages.push(await runStage(dataset, memberStage(choice.options, stages.length, members), hooks));
  }

  // A member that was cut short would only spoil those that are whole.
  const kept = stages.filter((stage, i) => i === 0 || !wasCancelled(stage));
  const merged = mergeSurrogates(kept.map(({ surrogate }) => surrogate));
  const record = { choices: describeChoices(dataset, choice, merged), trials: choice.trials, curve: kept[0].curve };
  const banded = await calibrateBand(
    { ...merged, info: { ...merged.info, training: record } },
    dataset.validation,
    dataset.training,
  );
  const total = (key: 'seconds' | 'retreats'): number => stages.reduce((sum, { ended }) => sum + ended[key], 0);
  const ended = {
    ...stages[stages.length - 1].ended,
    seconds: total('seconds') + choice.seconds,
    retreats: total('retreats'),
  };
  return {
    ...createModel(await assess(banded, dataset.runs)),
    training: { ...ended, device: choice.options.device.name },
  };
}

/**
 * Trains one member of an ensemble into `options.checkpoints`, where `fit` with the same options finds it. Members can
 * train on different machines at once. It resolves to false if it was cancelled.
 */
export async function fitMember(
  given: readonly RunSource[],
  index: number,
  options: FitOptions & Required<Pick<FitOptions, 'checkpoints'>>,
): Promise<boolean> {
  const { ensemble = 1 } = options;
  if (!Number.isInteger(index) || index < 0 || index >= ensemble) {
    throw new RangeError(`fitMember: there is no member ${index}; expected a whole number from 0 to ${ensemble - 1}.`);
  }
  const { dataset, choice, hooks, members } = await begin('fitMember', given, options);
  return (
    !choice.cancelled && !wasCancelled(await runStage(dataset, memberStage(choice.options, index, members), hooks))
  );
}

/** Whether a store holds a member that has been trained to its end. */
export async function hasMember(checkpoints: CheckpointStore, index: number): Promise<boolean> {
  const bytes = await checkpoints.load(memberName(index));
  return bytes !== undefined && hasEnded(bytes);
}
