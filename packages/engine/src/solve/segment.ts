import { add, equal, less, lessEqual, maximum, mul, select, sub } from '../graph/elementwise.js';
import { broadcast, entryOf } from '../graph/layout.js';
import { loop } from '../graph/loop.js';
import type { Node } from '../graph/node.js';
import type { Stride } from './control.js';
import { interpolate, type Tape } from './dense.js';
import { adaptivePace, equalPace, type Pace, type Pacing } from './pace.js';
import { schemeOf, type GraphMethod } from './scheme.js';
import { SolveStatus } from './status.js';
import type { Field } from './step.js';

/** What to solve over t in [0, 1], and how. */
export interface Course {
  /** A `Field` that is also told which of the stretches between jumps each row is in, from 0 on. */
  readonly field: (t: Node, y: Node, piece: Node) => Node;
  /** [times, rows]: where to report the states. */
  readonly times: Node;
  /** [pieces, rows]: where each stretch ends, rising to 1. No step crosses one, and no stage is reused across one. */
  readonly edges?: Node;
  readonly method: GraphMethod;
  readonly pacing: Pacing;
}

/** All that is needed to go on with a solve. `y` is [rows, states], the rest [rows]. A `size` of 0 is yet to be chosen. */
export interface Cursor extends Stride {
  readonly y: Node;
  readonly t: Node;
  readonly piece: Node;
  /** The steps accepted so far. */
  readonly steps: Node;
  readonly status: Node;
}

/** A part of a solve. */
export interface Segment {
  /** [times, rows, states], and NaN at the times that are outside it, where `covered` [times, rows] is 0. */
  readonly ys: Node;
  readonly covered: Node;
  readonly start: Cursor;
  readonly end: Cursor;
  readonly tape: Tape;
}

/** The cursor at t = 0. The first step is chosen automatically where `size` is 0. */
export function cursorAt(y: Node, size: Node | number = 0): Cursor {
  const [zero, first, status] = [0, size, SolveStatus.tooManySteps].map((own) => broadcast(own, y.shape.slice(0, 1)));
  return { y, t: zero, size: first, memory: zero, piece: zero, steps: zero, status };
}

/** The most steps that a trajectory may take over `pieces` stretches: one more for each jump, which cuts one in two. */
export const mostSteps = (pacing: Pacing, pieces = 1): number =>
  ('steps' in pacing ? pacing.steps : pacing.maxSteps) + pieces - 1;

function paceOf({ pacing, method }: Course, errorOrder: number | undefined): Pace {
  if ('steps' in pacing) return equalPace(pacing.steps);
  if (errorOrder === undefined) {
    throw new Error(`${method.name} has no error estimate, so it needs a fixed number of steps. Give { steps }.`);
  }
  return adaptivePace(pacing, errorOrder);
}

/**
 * Takes up to `room` more steps of each row that can go on. They are one `loop`, so their gradient is the discrete
 * adjoint, with the step sizes held constant.
 */
export function advance(course: Course, start: Cursor, room: number): Segment {
  const { times, edges } = course;
  const scheme = schemeOf(course.method);
  const pace = paceOf(course, scheme.errorOrder);
  const most = mostSteps(course.pacing, edges?.shape[0]);
  const canGoOn = (status: Node, steps: Node): Node => mul(equal(status, SolveStatus.tooManySteps), less(steps, most));
  const live = canGoOn(start.status, start.steps);

  const fromStart: Field = (elapsed, y) => course.field(add(start.t, elapsed), y, start.piece);
  const firstSlope = course.field(start.t, start.y, start.piece);
  const firstSize = select(start.size, start.size, pace.firstSize(fromStart, start.y, firstSlope));
  // A loop cannot branch, so where the field may jump every step finds its first slope afresh.
  const carry = scheme.reusesSlope && !edges ? [start.y, firstSlope] : [start.y];
  const steer = [start.t, firstSize, start.memory, start.piece, start.steps, start.status];

  const made = loop({ carry, steer, limit: room }, ([y, slope], [t, size, memory, piece, steps, status]) => {
    const edge = edges ? entryOf(edges, piece) : broadcast(1, t.shape);
    const end = select(live, pace.end(t, { size, memory }, edge), t);
    // The difference of two float32 times, so that rounding in the clock does not build up as an error.
    const h = sub(end, t);
    const step = scheme.step((time, state) => course.field(time, state, piece), t, h, y, slope);
    const verdict = pace.judge(t, end, { size, memory }, step);
    const keep = mul(live, verdict.keep);
    const [time, taken] = [select(keep, end, t), add(steps, keep)];
    const outcome = select(live, select(less(time, 1), verdict.status, SolveStatus.ok), status);
    const nextPiece = add(piece, mul(keep, equal(end, edge)));
    return {
      carry: slope && step.slope ? [step.y, step.slope] : [step.y],
      steer: [time, select(live, verdict.size, size), verdict.memory, nextPiece, taken, outcome],
      records: [t, h, piece, ...step.polynomial],
      keep,
      more: canGoOn(outcome, taken),
    };
  });

  const [t, size, memory, piece, steps, status] = made.steer;
  const [starts, sizes, pieces, ...polynomial] = made.records;
  const tape = { count: made.count, starts, sizes, pieces, polynomial };
  // A time at which two segments meet belongs to the later one.
  const isInside = mul(lessEqual(start.t, maximum(times, 0)), maximum(less(times, t), equal(status, SolveStatus.ok)));
  const covered = mul(isInside, less(0, made.count));
  const end = { y: made.carry[0], t, size, memory, piece, steps, status };
  return { ys: interpolate(tape, times, covered), covered, start, end, tape };
}
