import { checkOptions, checkWhole, type Device } from '@pnode/engine';
import { createFieldModel, MOST_MEMBERS, MOST_STATES, type FieldModel } from '@pnode/model';
import { openDevice } from '@pnode/tensor';
import type { Run } from '../run.js';
import { varies } from '../varies.js';
import { assemble } from './assemble.js';
import type { Context } from './context.js';
import { prepareData, type Data } from './data.js';
import type { FieldRecipe } from './recipe.js';
import { resample } from './series.js';
import { tunedField } from './tuned.js';

export interface LearnProgress {
  /** What is being done, as a phrase. */
  readonly stage: string;
  /** How far a stage that trains a network has come, and its mean loss since the last report. */
  readonly step?: number;
  readonly steps?: number;
  readonly loss?: number;
}

export interface LearnOptions {
  /** Default `tunedField()`. */
  readonly recipe?: FieldRecipe;
  /** The size of a latent space. Default: none for a few columns, and the recipe's choice for snapshots on a grid. */
  readonly latent?: number;
  /** How many fits the model holds: the best, and refits to resampled data. Default 8, or 1 if the field is a network. */
  readonly ensemble?: number;
  /** For networks; least squares runs in float64 on the calling thread. Default: the fastest that is present. */
  readonly device?: Device;
  /** The same seed, device and thread count give the same model. Default 0. */
  readonly seed?: number;
  readonly onProgress?: (progress: LearnProgress) => void;
  /** Ends the work at its next report, with the signal's reason. */
  readonly signal?: AbortSignal;
}

function notesOnData({ gaps, parameters }: Data): string[] {
  const fixed = parameters.filter((own) => !varies(own)).map(({ name }) => name);
  return [
    ...(gaps > 0 ? [`The data were cut at ${gaps} gap${gaps === 1 ? '' : 's'}.`] : []),
    ...(fixed.length > 0
      ? [
          `The data never vary ${fixed.join(', ')}, so the field knows nothing of ${fixed.length === 1 ? 'it' : 'them'}.`,
        ]
      : []),
  ];
}

/**
 * Learns an autonomous vector field `dx/dt = f(x, μ)` from time series. Runs may differ in length, and have uneven
 * times and gaps; those marked `test` are left out. `model.info.notes` says what was chosen, and `model.info.equations`
 * holds a polynomial's equations. The runs are not changed.
 */
export async function learn(runs: readonly Run[], options: LearnOptions = {}): Promise<FieldModel> {
  checkOptions('learn', options, ['recipe', 'latent', 'ensemble', 'device', 'seed', 'onProgress', 'signal']);
  const { recipe = tunedField(), latent, seed = 0, onProgress, signal } = options;
  checkWhole('learn', 'latent', latent ?? 1, 1, MOST_STATES);
  checkWhole('learn', 'ensemble', options.ensemble ?? 1, 1, MOST_MEMBERS);
  checkWhole('learn', 'seed', seed, 0);
  let { device } = options;
  const context: Context = {
    seed,
    signal,
    device: async () => (device ??= await openDevice()),
    report(stage, descent) {
      signal?.throwIfAborted();
      onProgress?.({ stage, ...descent });
    },
  };

  const data = prepareData(runs);
  const learned = await recipe(data, latent, context);
  const { fit, coder, states } = learned;
  const [fits, { ensemble = learned.isQuick ? 8 : 1 }] = [[fit], options];
  while (fits.length < ensemble) {
    context.report(`refitting to resampled data, ${fits.length} of ${ensemble - 1}`);
    const own = (seed * MOST_MEMBERS + fits.length) % 2 ** 24;
    fits.push(await fit.refit(resample(states, fit.span, own), own));
  }
  const notes = [
    ...notesOnData(data),
    ...(coder ? [`The state is ${coder.description}.`] : []),
    `The field is ${fit.description}.`,
    ...learned.notes,
  ];
  return createFieldModel(assemble(data, learned, fits, notes));
}
