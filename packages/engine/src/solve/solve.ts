import { spread } from '../graph/layout.js';
import type { Node } from '../graph/node.js';
import type { Pacing } from './pace.js';
import type { GraphMethod } from './scheme.js';
import { advance, cursorAt, mostSteps } from './segment.js';
import type { Field } from './step.js';

/** Equal steps, or steps that each trajectory adapts to the tolerances. Memory is set aside for `maxSteps` of them. */
export type Stepping =
  | { readonly steps: number }
  | { readonly rtol: number; readonly atol: number; readonly maxSteps: number };

export interface Solution {
  /** [times, rows, states]. A failed trajectory is NaN at the times that it did not reach. */
  readonly ys: Node;
  /** [rows]: a `SolveStatus`, the number of accepted steps, and the time reached. */
  readonly status: Node;
  readonly steps: Node;
  readonly reached: Node;
}

/**
 * Builds the solve of `dy/dt = field(t, y)` over t in [0, 1], for each row of `y0` [rows, states] on its own.
 * `times`, [times] or [times, rows], may be in any order: steps run past them, and the interpolant is evaluated there.
 *
 * The solve is one `loop`, so its gradient is the discrete adjoint, with the step sizes held constant.
 */
export function solveGraph(field: Field, y0: Node, times: Node, method: GraphMethod, pacing: Pacing): Solution {
  const each = times.shape.length === 1 ? spread(times, [times.shape[0], y0.shape[0]]) : times;
  const { ys, end } = advance({ field, times: each, method, pacing }, cursorAt(y0), mostSteps(pacing));
  return { ys, status: end.status, steps: end.steps, reached: end.t };
}
