import {
  abs,
  add,
  equal,
  finite,
  floor,
  less,
  lessEqual,
  maximum,
  minimum,
  mul,
  not,
  select,
  stopGradient,
  sub,
} from '../graph/elementwise.js';
import { broadcast, spread } from '../graph/layout.js';
import { loop } from '../graph/loop.js';
import type { Node } from '../graph/node.js';
import { max } from '../graph/products.js';
import { firstStepSize, nextStepSize, scaledNorm, type Tolerances } from './control.js';
import { findSteps, fractionsOf, interpolate } from './dense.js';
import { rungeKuttaStep, type Field } from './step.js';
import { withEndStage, type ClosedTableau, type Tableau } from './tableau.js';

/** Equal steps, or steps that each trajectory adapts to the tolerances. Memory is set aside for `maxSteps` of them. */
export type Stepping = { readonly steps: number } | (Tolerances & { readonly maxSteps: number });

/** How the solve of a trajectory ended. */
export const SolveStatus = { ok: 0, tooManySteps: 1, stepTooSmall: 2, notFinite: 3 } as const;

export interface Solution {
  /** [times, rows, states]. A failed trajectory is NaN at the times that it did not reach. */
  readonly ys: Node;
  /** [rows]: a `SolveStatus`, the number of accepted steps, and the time reached. */
  readonly status: Node;
  readonly steps: Node;
  readonly reached: Node;
}

/** In float32, a step below this fraction of the time hardly moves it. */
const SMALLEST_STEP = 2 ** -22;

const finiteRows = (y: Node): Node => not(max(not(finite(y)), [1]));

function solveFixed(field: Field, tableau: ClosedTableau, y0: Node, times: Node, steps: number): Solution {
  const zero = broadcast(0, y0.shape.slice(0, 1));
  const h = broadcast(1 / steps, zero.shape);
  const start = { carry: [y0, field(zero, y0)], steer: [zero], limit: steps };
  const { carry, records, count } = loop(start, ([y, slope], [taken]) => {
    const step = rungeKuttaStep(field, tableau, mul(taken, h), h, y, slope);
    return { carry: [step.y, step.slope], steer: [add(taken, 1)], records: step.polynomial };
  });
  const position = mul(times, steps);
  const chosen = minimum(floor(position), steps - 1);
  return {
    ys: interpolate(records, chosen, sub(position, chosen)),
    status: select(finiteRows(carry[0]), SolveStatus.ok, SolveStatus.notFinite),
    steps: count,
    reached: broadcast(1, zero.shape),
  };
}

function solveAdaptive(
  field: Field,
  tableau: ClosedTableau,
  y0: Node,
  times: Node,
  stepping: Tolerances & { readonly maxSteps: number },
): Solution {
  if (!tableau.error) throw new Error(`${tableau.name} has no error estimate, so it needs a fixed number of steps.`);
  const errorOrder = tableau.error.order;
  const zero = broadcast(0, y0.shape.slice(0, 1));
  const slope0 = field(zero, y0);
  const first = stopGradient(firstStepSize(field, y0, slope0, errorOrder, stepping));

  const start = { carry: [y0, slope0], steer: [zero, first, zero], limit: stepping.maxSteps };
  const { steer, records, count } = loop(start, ([y, slope], [t, proposed]) => {
    const isLast = lessEqual(sub(1, t), proposed);
    const end = select(isLast, 1, add(t, proposed));
    // The difference of two float32 times, so that rounding in the clock does not build up as an error.
    const h = sub(end, t);
    const step = rungeKuttaStep(field, tableau, t, h, y, slope);
    const error = scaledNorm(step.error, maximum(abs(y), abs(step.y)), stepping);
    const keep = mul(lessEqual(error, 1), finiteRows(step.y));
    const time = select(keep, end, t);
    // Rounding may have made `h` longer than was proposed, and a rejected step must shrink for the loop to end.
    const size = nextStepSize(minimum(h, proposed), select(finiteRows(step.y), error, NaN), errorOrder);
    const stalled = less(size, maximum(mul(time, SMALLEST_STEP), 1e-30));
    const cause = select(finite(error), SolveStatus.stepTooSmall, SolveStatus.notFinite);
    return {
      carry: [step.y, step.slope],
      steer: [time, size, select(stalled, cause, SolveStatus.tooManySteps)],
      records: [t, h, ...step.polynomial],
      keep,
      more: mul(less(time, 1), not(stalled)),
    };
  });

  const [[reached, , failure], [starts, sizes, ...polynomial]] = [steer, records];
  const [fixedStarts, fixedSizes] = [stopGradient(starts), stopGradient(sizes)];
  const chosen = findSteps(fixedStarts, count, times);
  const covered = mul(lessEqual(times, reached), less(0, count));
  const ys = interpolate(polynomial, chosen, select(covered, fractionsOf(fixedStarts, fixedSizes, chosen, times), 0));
  return {
    ys: select(spread(covered, ys.shape), ys, NaN),
    status: select(equal(reached, 1), SolveStatus.ok, failure),
    steps: count,
    reached,
  };
}

/**
 * Builds the solve of `dy/dt = field(t, y)` over t in [0, 1], for each row of `y0` [rows, states] on its own.
 * `times`, [times] or [times, rows], may be in any order: steps run past them, and the interpolant is evaluated there.
 *
 * The solve is one `loop`, so its gradient is the discrete adjoint, with the step sizes held constant.
 */
export function solveGraph(field: Field, y0: Node, times: Node, tableau: Tableau, stepping: Stepping): Solution {
  const each = times.shape.length === 1 ? spread(times, [times.shape[0], y0.shape[0]]) : times;
  return 'steps' in stepping
    ? solveFixed(field, withEndStage(tableau), y0, each, stepping.steps)
    : solveAdaptive(field, withEndStage(tableau), y0, each, stepping);
}
