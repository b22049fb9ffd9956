import type { Assignment, Node } from '@pnode/engine';

/** What an optimiser adds to a training step. Its state is in variables, which start as zeros. */
export interface Update {
  /** For each weight, what to take away from it at a rate of 1. */
  readonly directions: readonly Node[];
  readonly state: readonly Assignment[];
  /** Run before the first step, and when a fit goes back to its best weights, for state that does not start as zeros. */
  readonly reset?: readonly Assignment[];
  /** Costly upkeep, which is run after the steps that are `due`, counted from 1. */
  readonly upkeep?: { readonly assignments: readonly Assignment[]; readonly due: (step: number) => boolean };
}

/** An optimiser is a graph from gradients to updates, so it is compiled into the step. `count` is 1 at first. */
export type Optimizer = (gradients: readonly Node[], count: Node) => Update;
