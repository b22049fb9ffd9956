import { graph, solver, withEndStage, type Node } from '@pnode/engine';
import { isTensor, Recent, Runner } from '@pnode/tensor';
import type { Problem } from './problem.js';
import { systemOf, type System } from './system.js';

/** How a problem is cut up to keep memory bounded: into chunks of `rows` rows, and segments of `room` steps. */
export interface Plan {
  readonly problem: Problem;
  readonly key: string;
  readonly rows: number;
  readonly room: number;
  /** The most steps of a trajectory. */
  readonly most: number;
  readonly system: System;
  /** The slots that hold tensors, which may need a gradient. */
  readonly moving: readonly number[];
}

/** The parts of a cursor, in the order in which they pass between the host and a device. */
export const CURSOR = ['y', 't', 'size', 'memory', 'piece', 'steps', 'status'] as const;

const LEAST_ROOM = 32;
/** The floats that a chunk should fit in: 128 MiB, which is also the most that WebGPU binds by default. */
const CHUNK_FLOATS = 2 ** 25;

const systems = new Recent<System>(64);

/** Roughly the floats that a row needs on a device: its tape, its results, and the stages of one step. */
function floatsPerRow({ method, states, clock }: Problem, room: number, { fieldSize }: System): number {
  const coefficients = 1 + ('gamma' in method ? 1 + method.bulge.length : withEndStage(method).dense.length);
  const jacobian = 'gamma' in method ? states * (fieldSize + states * states) : 0;
  return (room + 1) * (coefficients * states + 3) + 2 * clock.lists[0].length * states + fieldSize + jacobian;
}

export function planOf(problem: Problem, chunk: number | undefined): Plan {
  const { batch, clock, pacing, sources } = problem;
  const systemFor = (rows: number): System => systems.obtain(`${rows} ${problem.key}`, () => systemOf(problem, rows));
  const most = solver.mostSteps(pacing, clock.pieces[0].length);
  // Each segment looks at all the times, so it is at least as long as their list, and the total stays linear.
  const room = Math.min(most, Math.max(LEAST_ROOM, clock.lists[0].length));
  const fitting = chunk ?? Math.max(1, Math.floor(CHUNK_FLOATS / floatsPerRow(problem, room, systemFor(batch))));
  const rows = Math.ceil(batch / Math.ceil(batch / fitting));
  const system = systemFor(rows);
  const moving = system.slots.flatMap(({ source }, slot) => (isTensor(sources[source]) ? [slot] : []));
  return { problem, key: `odeint ${rows} ${problem.key}`, rows, room, most, system, moving };
}

/** New variables for a cursor whose states are `width` wide, and for the slots. */
export function variablesOf(
  { rows, system }: Plan,
  width: number,
): { cursor: solver.Cursor; slots: Node[]; all: Node[] } {
  const parts = CURSOR.map((name) => graph.variable(name === 'y' ? [rows, width] : [rows]));
  const slots = system.slots.map(({ shape }) => graph.variable(shape));
  const [y, t, size, memory, piece, steps, status] = parts;
  return { cursor: { y, t, size, memory, piece, steps, status }, slots, all: [...parts, ...slots] };
}

export const outputsOf = ({ ys, end }: solver.Segment): Node[] => [ys, ...CURSOR.map((name) => end[name])];

/**
 * The moving slots that hold a forcing's samples, or those that do not. The way back to samples goes through all of
 * them at every stage, so it is compiled and taken apart, and only if their gradient is asked for.
 */
export const slotsToReverse = ({ moving, system, problem }: Plan, ofSamples: boolean): number[] =>
  moving.filter((slot) => (system.slots[slot].source === problem.samples) === ofSamples);

/** A way back through a segment. */
export interface Reversal {
  readonly name: string;
  readonly build: typeof solver.solveAdjoint;
}

/**
 * Runs one segment, from a cursor and the slots to the states and the next cursor. With a `reversal`, it also goes
 * back from their cotangents to the flags of unfinished rows, the cotangent of the start, and those of `wanted` slots.
 */
export const segmentRunner = (plan: Plan, reversal?: Reversal, wanted = slotsToReverse(plan, false)): Runner =>
  new Runner(plan.problem.device, `${reversal?.name} ${wanted.join()} ${plan.key}`, () => {
    const { cursor, slots, all } = variablesOf(plan, plan.problem.states);
    const course = plan.system.courseOf(slots);
    const segment = solver.advance(course, cursor, plan.room);
    const forward = { inputs: all, outputs: outputsOf(segment) };
    if (!reversal) return forward;
    const cotangents = [graph.variable(segment.ys.shape), graph.variable(cursor.y.shape)] as const;
    const { unfinished, y, gradients } = reversal.build(
      segment,
      cotangents,
      wanted.map((slot) => slots[slot]),
      course,
    );
    return { ...forward, reverse: { cotangents, gradients: [unfinished, y, ...gradients] } };
  });
