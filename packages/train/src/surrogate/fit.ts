import { checkOptions } from '@pnode/engine';
import { createModel, mergeSurrogates, type Model } from '@pnode/model';
import type { RunSource } from '../run.js';
import type { Progress } from '../train.js';
import { assess } from '../trust/assess.js';
import { calibrateBand } from '../trust/band.js';
import { hasEnded, type CheckpointStore } from './checkpoint.js';
import { describeChoices } from './choices.js';
import { PREPARE_KEYS, resolveFit, type PrepareOptions, type Resolved } from './prepare.js';
import { runStage, wasCancelled, type Stage, type StageHooks, type StageResult } from './stage.js';
import { chooseByTrials } from './trials.js';

export interface FitOptions extends PrepareOptions, StageHooks {
  /** How many models to train, each from its own seed, and to average. Default 1. */
  readonly ensemble?: number;
}

export interface FittedModel extends Model {
  /** How the last stage ended, with the `seconds` and `retreats` of all. `step` is less than `steps` if it was cancelled. */
  readonly training: Progress & { readonly device: string };
}

export const FIT_KEYS = [...PREPARE_KEYS, 'ensemble', 'onProgress', 'signal', 'checkpoints'] as const;
const MOST_MEMBERS = 32;

function sortOptions(caller: string, options: FitOptions): [PrepareOptions, StageHooks, members: number] {
  checkOptions(caller, options, FIT_KEYS);
  const { ensemble = 1, onProgress, signal, checkpoints, ...choices } = options;
  if (!Number.isInteger(ensemble) || ensemble < 1 || ensemble > MOST_MEMBERS) {
    throw new RangeError(`${caller}: ensemble is ${ensemble}; expected a whole number from 1 to ${MOST_MEMBERS}.`);
  }
  return [choices, { onProgress, signal, checkpoints }, ensemble];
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
  const [choices, hooks, members] = sortOptions('fit', options);
  const [dataset, resolved] = await resolveFit(given, choices);
  const choice = await chooseByTrials(dataset, resolved, hooks);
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
  return { ...createModel(await assess(banded, dataset.runs)), training: { ...ended, device: resolved.device.name } };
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
  const [choices, hooks, members] = sortOptions('fitMember', options);
  if (!Number.isInteger(index) || index < 0 || index >= members) {
    throw new RangeError(`fitMember: there is no member ${index}; expected a whole number from 0 to ${members - 1}.`);
  }
  const [dataset, resolved] = await resolveFit(given, choices);
  const choice = await chooseByTrials(dataset, resolved, hooks);
  return (
    !choice.cancelled && !wasCancelled(await runStage(dataset, memberStage(choice.options, index, members), hooks))
  );
}

/** Whether a store holds a member that has been trained to its end. */
export async function hasMember(checkpoints: CheckpointStore, index: number): Promise<boolean> {
  const bytes = await checkpoints.load(memberName(index));
  return bytes !== undefined && hasEnded(bytes);
}
