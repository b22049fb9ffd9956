import {
  abs,
  add,
  div,
  equal,
  finite,
  less,
  lessEqual,
  maximum,
  minimum,
  not,
  select,
  sub,
} from '../graph/elementwise.js';
import type { Node } from '../graph/node.js';
import { max } from '../graph/products.js';
import { adapt, firstStepSize, isTooSmall, scaledNorm, type Stride, type Tolerances } from './control.js';
import { SolveStatus } from './status.js';
import type { Field, Step } from './step.js';

/** Equal steps, or at most `maxSteps` steps that each trajectory adapts to the tolerances. */
export type Pacing = { readonly steps: number } | (Tolerances & { readonly maxSteps: number });

/** A way to choose steps. Times and flags are [rows]. */
export interface Pace {
  firstSize(field: Field, y: Node, slope: Node): Node | number;
  /** Where the step from `t` ends. It does not pass `edge`. */
  end(t: Node, stride: Stride, edge: Node): Node;
  /** Whether to keep the step from `t` to `end`, how to go on, and the status unless the solve is complete. */
  judge(t: Node, end: Node, stride: Stride, step: Step): Stride & { readonly keep: Node; readonly status: Node };
}

/** The interpolant's last coefficient takes in the stages that the new state does not. */
const isSound = ({ y, polynomial }: Step): Node =>
  not(max(not(finite(add(y, polynomial[polynomial.length - 1]))), [1]));

export function equalPace(steps: number): Pace {
  const gridPoint = ({ memory }: Stride): Node => select(less(memory, steps - 1), div(add(memory, 1), steps), 1);
  return {
    firstSize: () => 1 / steps,
    end: (_, stride, edge) => minimum(gridPoint(stride), edge),
    judge(_, end, stride, step) {
      const keep = isSound(step);
      const status = select(keep, SolveStatus.tooManySteps, SolveStatus.notFinite);
      return { keep, status, size: stride.size, memory: add(stride.memory, equal(end, gridPoint(stride))) };
    },
  };
}

export const adaptivePace = (tolerances: Tolerances, errorOrder: number): Pace => ({
  firstSize: (field, y, slope) => firstStepSize(field, y, slope, errorOrder, tolerances),
  end: (t, { size }, edge) => select(lessEqual(sub(edge, t), size), edge, minimum(add(t, size), edge)),
  judge(t, end, stride, step) {
    const magnitude = maximum(abs(step.polynomial[0]), abs(step.y));
    const error = select(isSound(step), scaledNorm(step.error, magnitude, tolerances), Infinity);
    const keep = lessEqual(error, 1);
    const next = adapt(stride, sub(end, t), error, errorOrder);
    const cause = select(finite(error), SolveStatus.stepTooSmall, SolveStatus.notFinite);
    return { ...next, keep, status: select(isTooSmall(next.size, t), cause, SolveStatus.tooManySteps) };
  },
});
