/** Errors are relative, `‖u − prediction‖ / ‖u‖` in physical units. */
export interface RunReport {
  readonly run: string;
  /** In the order of the model's channels. */
  readonly byChannel: readonly number[];
  /** At some of the run's times, each against the run's root-mean-square snapshot. */
  readonly byTime: { readonly t: readonly number[]; readonly error: readonly number[] };
  /** What the decoder leaves at its best latent states, and what the latent ODE adds by missing them. */
  readonly compression: number;
  readonly dynamics: number;
  /** The error of each baseline, by name. A training run has none, as the baselines reproduce it. */
  readonly baselines?: Readonly<Record<string, number>>;
  /** The share of the run's values that lie in the error band. */
  readonly coverage?: number;
}

/** How far a surrogate can be trusted, as measured when it was fitted. */
export interface FitReport {
  /** In the order of `info.errors`. */
  readonly runs: readonly RunReport[];
  /** Root-mean-square errors over the runs of one split: `test` if there are any, and otherwise `val`. */
  readonly comparison?: {
    readonly split: 'val' | 'test';
    readonly surrogate: number;
    readonly baselines: Readonly<Record<string, number>>;
  };
  /** Sentences for the user, as when a baseline wins. */
  readonly findings: readonly string[];
}

/** How a surrogate was trained. */
export interface TrainingRecord {
  /** Sentences on what was derived from the data, such as the kind of decoder. */
  readonly choices: readonly string[];
  /** The short fits that chose the latent size, with their validation loss. */
  readonly trials: readonly { readonly latent: number; readonly score: number }[];
  /** The training and validation loss, at no more than a few hundred steps. */
  readonly curve: readonly { readonly step: number; readonly loss: number; readonly score: number }[];
}

/** `‖truth − estimate‖ / ‖truth‖`. */
export function relativeError(estimate: ArrayLike<number>, truth: ArrayLike<number>): number {
  let [gap, size] = [0, 0];
  for (let i = 0; i < truth.length; i++) {
    gap += (truth[i] - estimate[i]) ** 2;
    size += truth[i] ** 2;
  }
  return Math.sqrt(gap / (size || truth.length));
}

/** The error, or the score, that stands for a prediction that diverged. Unlike infinity, JSON can hold it. */
export const DIVERGED = Number.MAX_VALUE;
