import { abs, add, div, less, lessEqual, maximum, mul, not, select, sub } from '../graph/elementwise.js';
import { broadcast, entryOf, spread } from '../graph/layout.js';
import { variable } from '../graph/leaves.js';
import { capturedBy, loop, selectRows } from '../graph/loop.js';
import type { Node } from '../graph/node.js';
import { max, sum } from '../graph/products.js';
import { vjp } from '../graph/reverse.js';
import { ancestry, dependents, substitute, zipMap } from '../graph/walk.js';
import { adapt, isTooSmall, rootMeanSquare } from './control.js';
import { fractionOf, polynomialAt } from './dense.js';
import { mostSteps, type Course, type Segment } from './segment.js';
import { rungeKuttaStep } from './step.js';
import { withEndStage } from './tableau.js';

/** The cotangents of a segment's `ys` and of the state at its end. */
export type Cotangents = readonly [ys: Node, end: Node];

/** What flows back out of a segment. */
export interface Adjoint {
  /** The cotangent of the state at its start. */
  readonly y: Node;
  readonly gradients: readonly Node[];
  /** [rows]: 1 where the way back ran out of steps. */
  readonly unfinished: Node;
}

/** The exact derivative of the steps that were taken, with their sizes held constant. */
export function reverseSteps({ ys, start, end }: Segment, cotangents: Cotangents, inputs: readonly Node[]): Adjoint {
  const [y, ...gradients] = vjp([ys, end.y], cotangents, [start.y, ...inputs]);
  return { y, gradients, unfinished: broadcast(0, start.t.shape) };
}

/**
 * The field with stand-ins for the values that it reads from outside and that depend on `inputs`. A loop can only add
 * up cotangents of those; what lies behind them is differentiated once, after it.
 */
function detach({ field }: Course, { start }: Segment, inputs: readonly Node[]) {
  const parameters = [start.t, start.y, start.piece].map(({ shape }) => variable(shape));
  const slope = field(parameters[0], parameters[1], parameters[2]);
  const moving = dependents(ancestry([slope]), inputs);
  const outside = capturedBy([slope], parameters).filter((node) => moving.has(node));
  const standIns = outside.map(({ shape }) => variable(shape));
  const closed = substitute([slope], zipMap(outside, standIns));
  return { outside, standIns, slopeAt: (...given: Node[]): Node => substitute(closed, zipMap(parameters, given))[0] };
}

/**
 * Solves the adjoint equation λ′ = −λᵀ ∂f/∂y back through a segment, adding each cotangent at its time, and integrates
 * λᵀ ∂f/∂θ on the way. The times must rise. The state is never solved backwards, which would be unstable: it is read
 * from the interpolant of the forward step. No backward step crosses a forward one, so the integral is resolved too.
 */
export function solveAdjoint(
  segment: Segment,
  cotangents: Cotangents,
  inputs: readonly Node[],
  course: Course,
): Adjoint {
  const { method, pacing, times } = course;
  if ('gamma' in method)
    throw new Error(`The continuous adjoint needs an explicit method, which ${method.name} is not.`);
  const tableau = withEndStage(method);
  const { tape, covered } = segment;
  const { outside, standIns, slopeAt } = detach(course, segment, inputs);
  const [zero, one] = [0, 1].map((value) => broadcast(value, tape.count.shape));
  const firstOutput = sum(less(times, segment.start.t), [0]);
  const lastOutput = add(firstOutput, sub(sum(covered, [0]), 1));
  const isOpen = (t: Node, output: Node): Node => maximum(less(segment.start.t, t), lessEqual(firstOutput, output));

  const steer = [segment.end.t, one, zero, sub(tape.count, 1), lastOutput];
  const limit = 2 * mostSteps(pacing, course.edges?.shape[0]) + times.shape[0];
  const made = loop({ carry: [cotangents[1]], steer, limit }, ([adjoint], [t, size, memory, index, output]) => {
    const [begin, length, piece] = [tape.starts, tape.sizes, tape.pieces].map((own) => entryOf(own, index));
    const polynomial = tape.polynomial.map((own) => entryOf(own, index));
    const outputTime = select(lessEqual(firstOutput, output), entryOf(times, output), -1);
    const end = select(isOpen(t, output), maximum(sub(t, size), maximum(begin, outputTime)), t);
    const h = sub(t, end);

    const stages: { readonly slope: Node; readonly weight: Node }[] = [];
    const backwards = (elapsed: Node, weight: Node): Node => {
      const time = sub(t, elapsed);
      const y = polynomialAt(polynomial, fractionOf(time, begin, length));
      const slope = slopeAt(time, y, piece);
      stages.push({ slope, weight });
      return vjp([slope], [weight], [y])[0];
    };
    const step = rungeKuttaStep(backwards, tableau, zero, h, adjoint, backwards(zero, adjoint));

    // The scale of a loss is arbitrary, so the error is relative to the largest component alone.
    const largest = spread(max(maximum(abs(adjoint), abs(step.y)), [1]), adjoint.shape);
    const rtol = 'steps' in pacing ? undefined : Math.min(...[pacing.rtol].flat());
    const measured = rtol ? rootMeanSquare(div(step.error, add(mul(rtol, largest), 1e-35))) : zero;
    // The equation is linear, so no shorter step would cure a NaN: it passes on to the gradient.
    const error = select(mul(less(measured, Infinity), not(isTooSmall(size, t))), measured, 0);
    const keep = lessEqual(error, 1);
    const next = adapt({ size, memory }, h, error, tableau.error?.order ?? tableau.order);

    const used = stages.map((stage, i) => ({ ...stage, share: tableau.b[i] })).filter(({ share }) => share !== 0);
    const sums = vjp(
      used.map(({ slope }) => slope),
      used.map(({ weight, share }) => selectRows(keep, mul(spread(mul(share, h), weight.shape), weight), 0)),
      standIns,
    );
    const arrives = mul(keep, lessEqual(end, outputTime));
    const [time, nextOutput] = [select(keep, end, t), sub(output, arrives)];
    const nextIndex = sub(index, mul(mul(keep, lessEqual(end, begin)), less(0, index)));
    const nextAdjoint = add(step.y, selectRows(arrives, entryOf(cotangents[0], output), 0));
    const open = [nextAdjoint, time, next.size, next.memory, nextIndex, nextOutput, keep, ...sums];
    const closed = substitute(open, zipMap(standIns, outside));
    const more = isOpen(closed[1], closed[5]);
    return { carry: closed.slice(0, 1), steer: closed.slice(1, 6), keep: closed[6], sums: closed.slice(7), more };
  });
  return {
    y: made.carry[0],
    gradients: vjp(outside, made.sums, inputs),
    unfinished: isOpen(made.steer[0], made.steer[4]),
  };
}
