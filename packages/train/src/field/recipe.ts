import type { Coder } from './coders/coder.js';
import type { Context } from './context.js';
import type { Data } from './data.js';
import type { Fit } from './fields/fit.js';
import type { Series } from './series.js';

/** What a recipe has found, in scaled units. */
export interface Learned {
  readonly fit: Fit;
  /** Absent if the states are the data's own columns. */
  readonly coder?: Coder;
  /** The series of states that `fit` was fitted to, and the state at which the first begins. */
  readonly states: readonly Series[];
  readonly start: ArrayLike<number>;
  /** What was measured and chosen on the way, as sentences. */
  readonly notes: readonly string[];
  /** Whether a refit is so quick that an ensemble is worth having unasked. */
  readonly isQuick: boolean;
}

/** A way of learning a vector field. `latent` is the size of the latent space, if one was asked for. */
export type FieldRecipe = (data: Data, latent: number | undefined, context: Context) => Promise<Learned>;
