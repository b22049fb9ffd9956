import { graph, sizeOf, solver, SolveStatus, type Node } from '@pnode/engine';
import { applyGraph } from '@pnode/tensor';
import type * as tf from '@tensorflow/tfjs-core';
import { diagnose, REPORTED } from './diagnosis.js';
import { errorOf, type Setting, type TrajectoryError } from './failure.js';
import type { Problem } from './problem.js';
import { systemOf } from './system.js';

const { broadcast, equal, iota, select, spread, stopGradient, sub, take } = graph;

/** The first row in which `flags` is 1; the number of rows if there is none. */
function firstRow(flags: Node): Node {
  const [rows] = flags.shape;
  return sub(rows, graph.max(graph.mul(flags, sub(rows, iota(rows)))));
}

function build(problem: Problem, sources: readonly Node[]): Node[] {
  const { batch } = problem;
  const system = systemOf(problem, batch);
  function solveRows(rows: Node, given: readonly Node[]): [solver.Course, solver.Segment] {
    const slots = system.slots.map(({ source, axis }) => {
      if (source < 0) return rows;
      return axis < 0 ? given[source] : take(given[source], rows, axis);
    });
    const course = system.courseOf(slots);
    const room = solver.mostSteps(course.pacing, course.edges?.shape[0]);
    return [course, solver.advance(course, solver.cursorAt(slots[0], slots[1]), room)];
  }

  const [course, { ys, end }] = solveRows(
    iota(batch),
    sources.map((source) => stopGradient(source)),
  );
  const isSound = equal(end.status, SolveStatus.ok);
  // A zero cotangent does not stop a NaN, so gradients flow through a second solve, in which a sound row stands in
  // for each that failed. If all failed, they are cut off at the sources.
  const guarded = sources.map((source) => select(graph.max(isSound), source, stopGradient(source)));
  const [, again] = solveRows(select(isSound, iota(batch), firstRow(isSound)), guarded);

  const report = diagnose(course, end);
  const failed = broadcast(firstRow(graph.not(isSound)), [1]);
  const details = [report, ys].map((own) => take(own, failed, 1));
  const summary = graph.concat([failed, ...details.map((own) => graph.reshape(own, [sizeOf(own.shape)]))], 0);
  return [select(spread(isSound, ys.shape, [1]), again.ys, ys), graph.pick(report, 0, 0), summary];
}

/**
 * The whole solve as one graph, for where the host cannot steer it: in a recording, or on a device that cannot be
 * waited for. It gives the states, the statuses, and a summary of the first failure.
 */
export const solveAsOneGraph = (problem: Problem): tf.Tensor[] =>
  applyGraph(
    { key: `odeint ${problem.key}`, build: (nodes) => build(problem, nodes) },
    problem.sources,
    problem.device,
  );

/** The error that a summary tells of, if any. */
export function errorIn(summary: tf.TypedArray, setting: Setting): TrajectoryError | undefined {
  const [column, path] = [summary.subarray(1), summary.subarray(1 + REPORTED.length)];
  return column[0] === SolveStatus.ok ? undefined : errorOf(setting, summary[0], column, path);
}
