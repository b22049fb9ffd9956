import { graph, SolveStatus, type Node, type solver } from '@pnode/engine';
import { NEAR_LIMIT, stabilityLimit } from '../solve/stiffness.js';

const { abs, add, div, equal, finite, less, lessEqual, maximum, mul, select, spread, sub } = graph;

/**
 * How the solve of a trajectory ended.
 *
 * - `blowUp`: the solution grows without bound.
 * - `notFinite`: the initial state or the field is NaN or infinite.
 * - `stiff`: an explicit method ran out of steps because stability kept them short.
 * - `tooManySteps`: the steps ran out for another reason.
 * - `stepTooSmall`: no step that float32 can resolve meets the tolerance.
 */
export const TrajectoryStatus = { ...SolveStatus, blowUp: 4, stiff: 5 } as const;

/** The lines of a report. Times are fractions of the span, and a component is −1 if none is to blame. */
export const REPORTED = ['status', 't', 'size', 'steps', 'badState', 'badSlope', 'growing'] as const;

/** The square of a value beyond this soon overflows. */
const HUGE = 1e15;
/** Near a pole, the time in which a component doubles is a vanishing part of the time that has passed. */
const POLE_RATE = 1e4;
const POWER_ITERATIONS = 4;

/** For each row of `flags`, its first component that is not 0, or −1. */
function firstOf(flags: Node): Node {
  const states = flags.shape[1];
  const fromEnd = graph.max(select(flags, sub(states, graph.iota(states)), 0), [1]);
  return select(fromEnd, sub(states, fromEnd), -1);
}

/** The spectral radius of the Jacobian, by power iteration. A complex pair stretches unevenly, so two are averaged. */
function fastestRate(slope: Node, y: Node): Node {
  let direction = graph.map('sin', graph.square(add(graph.iota(y.shape[1]), 1)));
  const stretches: Node[] = [];
  for (let i = 0; i < POWER_ITERATIONS; i++) {
    const [image] = graph.vjp([slope], [direction], [y]);
    stretches.unshift(graph.max(abs(image), [1]));
    direction = div(image, spread(maximum(stretches[0], 1e-30), y.shape));
  }
  return mul(graph.sqrt(stretches[0]), graph.sqrt(stretches[1]));
}

/** A report [lines, rows] on why each row stopped where `end` has it. */
export function diagnose({ field, method, pacing }: solver.Course, end: solver.Cursor): Node {
  const y = graph.stopGradient(end.y);
  const slope = field(end.t, y, end.piece);
  const [badState, badSlope] = [y, slope].map((own) => firstOf(graph.not(finite(own))));
  const rate = select(y, div(mul(slope, spread(end.t, y.shape)), y), 0);
  const hasMoved = spread(less(0, end.steps), y.shape);
  const growing = firstOf(mul(hasMoved, maximum(less(HUGE, abs(y)), less(POLE_RATE, rate))));
  const isStiff =
    'gamma' in method || 'steps' in pacing
      ? 0
      : less(NEAR_LIMIT * stabilityLimit(method), mul(end.size, fastestRate(slope, y)));
  const status = select(
    equal(end.status, SolveStatus.tooManySteps),
    select(isStiff, TrajectoryStatus.stiff, end.status),
    select(mul(less(SolveStatus.ok, end.status), lessEqual(0, growing)), TrajectoryStatus.blowUp, end.status),
  );
  const lines = { ...end, status, badState, badSlope, growing };
  return graph.stopGradient(graph.stack(REPORTED.map((name) => lines[name])));
}
