import { createModel, type Model, type Surrogate, type TrainingRecord } from '@pnode/model';
import { train, type LoopState, type Progress } from '../train.js';
import { decodeCheckpoint, encodeCheckpoint, fingerprintOf, type CheckpointStore } from './checkpoint.js';
import type { Dataset } from './dataset.js';
import { prepareOn, type Resolved } from './prepare.js';

export interface FitProgress extends Progress {
  /** Which networks are training, such as "trial at latent size 8" or "member 2 of 5". The steps are those of this stage. */
  readonly stage: string;
  /** The model with this stage's best weights so far. Call it while the fit runs; the caller disposes of the result. */
  preview(): Promise<Model>;
}

export interface StageHooks {
  /** Called every 50 steps. */
  readonly onProgress?: (progress: FitProgress) => void;
  /** Ends training early. The best weights so far are kept. */
  readonly signal?: AbortSignal;
  /** With a store, the same call goes on from where an earlier one was stopped, and ends with the same model. */
  readonly checkpoints?: CheckpointStore;
}

/** The training of one set of networks. */
export interface Stage {
  /** Of its checkpoint. */
  readonly name: string;
  readonly label: string;
  readonly options: Resolved;
  /** Only its score matters. */
  readonly isTrial?: boolean;
}

export interface StageResult {
  readonly surrogate: Surrogate;
  readonly curve: TrainingRecord['curve'];
  readonly ended: Progress;
}

export const wasCancelled = ({ ended }: StageResult): boolean => ended.step < ended.steps;

const CURVE_POINTS = 200;
/** Checkpoints are spaced so that saving takes no more than this share of the time. */
const SAVING_SHARE = 0.02;

export async function runStage(dataset: Dataset, stage: Stage, hooks: StageHooks): Promise<StageResult> {
  const { name, label, options, isTrial } = stage;
  const { onProgress, signal, checkpoints } = hooks;
  const { latent, start, waves, straightness, seed, steps, log, modes, memory } = options;
  const fingerprint = fingerprintOf(dataset, [latent, start, waves, straightness, seed, steps, log, modes, memory]);
  const stored = await checkpoints?.load(name);
  const saved = stored && (await decodeCheckpoint(stored, fingerprint));
  if (saved && 'ended' in saved) return saved;

  const prepared = prepareOn(dataset, options);
  const { plan, trainer } = prepared;
  try {
    const resumed = saved && trainer.restore(saved.trainer) ? saved : undefined;
    const curve = [...(resumed?.curve ?? [])];
    const interval = 1000 * (checkpoints?.seconds ?? 2);
    let due = performance.now() + interval;

    async function onPause(loop: LoopState): Promise<void> {
      const began = performance.now();
      if (!checkpoints || (began < due && !signal?.aborted)) return;
      const state = { surrogate: await prepared.draft(), curve, loop, trainer: await trainer.save() };
      await checkpoints.save(name, encodeCheckpoint(state, fingerprint));
      due = began + (interval && Math.max(interval, (performance.now() - began) / SAVING_SHARE));
    }
    function record(progress: Progress): void {
      const { step, loss, score } = progress;
      const isNew = step - (curve.at(-1)?.step ?? -Infinity) >= plan.steps / CURVE_POINTS;
      if (isNew && Number.isFinite(loss + score)) curve.push({ step, loss, score });
      onProgress?.({ ...progress, stage: label, preview: async () => createModel(await prepared.draft()) });
    }

    const { steps: total, judgeEvery } = plan;
    const ended = await train(trainer, {
      steps: total,
      judgeEvery,
      signal,
      onProgress: record,
      onPause,
      resume: resumed?.loop,
    });
    const result = { surrogate: await (isTrial ? prepared.draft() : prepared.surrogate()), curve, ended };
    if (wasCancelled(result)) return result;
    const bytes = encodeCheckpoint(result, fingerprint);
    await checkpoints?.save(name, bytes);
    // Read back even when nothing was stopped, so that the model's file is the same either way.
    return { ...result, surrogate: (await decodeCheckpoint(bytes, fingerprint))!.surrogate };
  } finally {
    trainer.dispose();
  }
}
