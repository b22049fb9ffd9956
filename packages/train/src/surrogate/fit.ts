import { checkOptions } from '@pnode/engine';
import { createModel, type MeasuredError, type Model, type Surrogate } from '@pnode/model';
import type { Run } from '../run.js';
import { train, type Progress, type TrainOptions } from '../train.js';
import { errorOn } from './errors.js';
import { PREPARE_KEYS, prepareFit, type PrepareOptions } from './prepare.js';
import type { SplitRun } from './split.js';

export interface FitOptions extends PrepareOptions, Pick<TrainOptions, 'onProgress' | 'signal'> {}

export interface FittedModel extends Model {
  /** How training ended. `step` is less than `steps` if it was cancelled. */
  readonly training: Progress & { readonly device: string };
}

async function measure(surrogate: Surrogate, runs: readonly SplitRun[]): Promise<MeasuredError[]> {
  const model = createModel(surrogate);
  const errors: MeasuredError[] = [];
  for (const run of runs)
    errors.push({ run: run.name, split: run.split, mu: run.mu, error: await errorOn(model, run) });
  model.dispose();
  return errors;
}

/**
 * Fits a surrogate to simulation runs: an encoder, a latent ODE that sees the parameters, and a decoder, trained
 * together. The weights that do best on the validation runs are kept, and `test` runs are only measured.
 * `model.info.errors` has the error of every run. The runs are not changed.
 */
export async function fit(given: readonly Run[], options: FitOptions = {}): Promise<FittedModel> {
  checkOptions('fit', options, [...PREPARE_KEYS, 'onProgress', 'signal']);
  const { onProgress, signal, ...choices } = options;
  const prepared = await prepareFit(given, choices);
  const { runs, plan, device, trainer } = prepared;
  try {
    const progress = await train(trainer, { steps: plan.steps, judgeEvery: plan.judgeEvery, onProgress, signal });
    const surrogate = await prepared.surrogate();
    const info = { ...surrogate.info, errors: await measure(surrogate, runs) };
    return { ...createModel({ ...surrogate, info }), training: { ...progress, device: device.name } };
  } finally {
    trainer.dispose();
  }
}
