// What the page and its worker say to each other. It holds only types, so neither side loads the other's code.
import type { ReadOptions, Run } from '@pnode/io';

export type ProblemName = 'burgers' | 'nozzle' | 'flame' | 'lorenz';
export type Detail = 'coarse' | 'fine';

/** A file with its path in the folder that it came in. */
export interface PickedFile {
  readonly path: string;
  readonly file: File;
}

export type Source =
  | { readonly problem: ProblemName; readonly detail: Detail }
  | { readonly files: readonly PickedFile[]; readonly options: ReadOptions };

/** One run at a few of its times, to hold predictions against. */
export type Witness = Run & { readonly name: string };

export interface DataSummary {
  /** What is learned from these runs: a surrogate by `fit`, or a vector field by `learn`. */
  readonly kind: 'surrogate' | 'field';
  /** For the saved file. */
  readonly name: string;
  readonly runs: number;
  /** The shape of the witness's whole run. */
  readonly shape: readonly number[];
  readonly witness: Witness;
  /** What the reader inferred or left out. */
  readonly notes: readonly string[];
}

export interface Settings {
  readonly device: 'auto' | 'webgpu' | 'wasm';
  /** Of a surrogate. The sizes are the recipe's choice when they are absent. */
  readonly recipe: 'tuned' | 'paper';
  readonly steps?: number;
  readonly latent?: number;
  /** Of a vector field. */
  readonly field: 'simplest' | 'network';
}

/** A prediction at the witness's parameters and times, and its relative error there. */
export interface Attempt {
  readonly u: Float64Array;
  readonly error: number;
}

export type Update =
  | { readonly type: 'status'; readonly text: string; readonly done?: number }
  | { readonly type: 'device'; readonly description: string }
  | {
      readonly type: 'step';
      readonly stage: string;
      readonly step: number;
      readonly steps: number;
      readonly loss: number;
      readonly score?: number;
    }
  | { readonly type: 'attempt'; readonly attempt: Attempt };

export type Notify = (update: Update) => void;

export interface Trained {
  /** The model file. */
  readonly bytes: Uint8Array;
  /** Absent if the prediction diverged. */
  readonly attempt?: Attempt;
}
