import { attachmentOf, createModel, loadModel, ModelFileError, withAttachment } from '@pnode/model';
import type { Model, Surrogate, TrainingRecord } from '@pnode/model';
import crc32 from 'crc-32';
import type { LoopState, Progress } from '../train.js';
import type { TrainerState } from '../trainer.js';
import type { Dataset } from './dataset.js';

/**
 * Where a fit keeps its work, by name. `save` must replace a file whole or not at all. A store belongs to one set of
 * networks, losses and optimisers; other data, seeds and sizes are noticed, and start afresh.
 */
export interface CheckpointStore {
  load(name: string): Promise<Uint8Array | undefined>;
  save(name: string, bytes: Uint8Array): Promise<void>;
  /** The least time between checkpoints. Default 2, and more where saving is slow. */
  readonly seconds?: number;
}

/** A stage of a fit, at its end or on the way. Its file is the model so far, with the rest attached. */
export type Checkpoint = { readonly surrogate: Surrogate; readonly curve: TrainingRecord['curve'] } & (
  | { readonly ended: Progress }
  | { readonly loop: LoopState; readonly trainer: TrainerState }
);

const NOTE_VERSION = 1;

interface Note {
  readonly version: number;
  readonly fingerprint: number;
  readonly curve: Checkpoint['curve'];
  readonly ended?: Progress;
  readonly loop?: LoopState;
  readonly counters?: readonly number[];
}

/** A number that changes with the training and validation runs, and with `settings`. */
export const fingerprintOf = ({ training, validation, summaries }: Dataset, settings: unknown): number =>
  [...training, ...validation].reduce(
    (sum, run) => crc32.str(JSON.stringify([run.split, run.mu, Array.from(run.t), summaries.get(run)]), sum),
    crc32.str(JSON.stringify(settings)),
  );

export function encodeCheckpoint(checkpoint: Checkpoint, fingerprint: number): Uint8Array {
  const { surrogate, curve } = checkpoint;
  const [state, arrays] =
    'ended' in checkpoint
      ? [{ ended: checkpoint.ended }, []]
      : [{ loop: checkpoint.loop, counters: checkpoint.trainer.counters }, checkpoint.trainer.arrays];
  const note: Note = { version: NOTE_VERSION, fingerprint, curve, ...state };
  return withAttachment(createModel(surrogate).toBytes(), { note, arrays });
}

/** Undefined if the file is damaged or belongs to another fit, which then starts that stage again. */
export async function decodeCheckpoint(bytes: Uint8Array, fingerprint: number): Promise<Checkpoint | undefined> {
  const model = await loadModel(bytes).catch((error: unknown) =>
    error instanceof ModelFileError ? undefined : Promise.reject(error),
  );
  if (!model) return undefined;
  const { note, arrays } = attachmentOf(bytes) as { note?: Note; arrays: Float32Array[] };
  if (note?.version !== NOTE_VERSION || note.fingerprint !== fingerprint) return undefined;
  const { curve, ended, loop, counters } = note;
  const surrogate = (model as Model).parts;
  return ended
    ? { surrogate, curve, ended }
    : loop && counters && { surrogate, curve, loop, trainer: { arrays, counters } };
}

/** Whether a checkpoint is that of a stage that has ended. */
export const hasEnded = (bytes: Uint8Array): boolean =>
  (attachmentOf(bytes).note as Note | undefined)?.ended !== undefined;
