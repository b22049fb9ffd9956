import type { Shape, Tableau } from '@pnode/engine';
import type { GraphFunction } from '../stored-graph.js';

/** A quantity, and the values that it took in the training data. */
export interface Ranged {
  readonly name: string;
  readonly range: readonly [low: number, high: number];
}

/** What a learned vector field is of, and how it was learned. */
export interface FieldInfo {
  /** The coordinates of the ODE: the data's own columns, or latent ones. An `angle` may turn past its range. */
  readonly states: readonly (Ranged & { readonly angle?: boolean })[];
  /** If both ends of a range are equal, the field knows nothing of that parameter. */
  readonly parameters: readonly Ranged[];
  /** What was observed. */
  readonly channels: readonly Ranged[];
  /** Of one snapshot: [(ny,) nx, channels], or [channels]. */
  readonly shape: Shape;
  /** How many consecutive snapshots, `time.step` apart, determine the state at the first. Above 1 only with delays. */
  readonly window: number;
  /** The state at which the first training run begins, and that run's parameters. */
  readonly start: { readonly state: readonly number[]; readonly mu: Readonly<Record<string, number>> };
  /** The first time and the duration of that run, and the usual time between samples. */
  readonly time: { readonly first: number; readonly duration: number; readonly step: number };
  /** An embedded Runge–Kutta pair, with which `predict` solves the field. */
  readonly method: Tableau;
  /** What was chosen, as sentences. */
  readonly notes: readonly string[];
  /** One for each state if the field is a polynomial, and otherwise none. They are for people to read. */
  readonly equations: readonly string[];
}

/** All that the file of a vector field holds. The graphs work on a batch of one, and their weights are constants. */
export interface VectorField {
  readonly info: FieldInfo;
  /** From the state [1, states] and the parameters [1, parameters], if any, to the slope. The first is the best fit. */
  readonly members: readonly GraphFunction[];
  /** From `window` snapshots [1, values] to the state, and from the state to one snapshot [1, values]. */
  readonly coder?: { readonly encoder: GraphFunction; readonly decoder: GraphFunction };
}
