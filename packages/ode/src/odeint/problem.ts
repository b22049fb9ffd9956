import {
  graph,
  range,
  sameShape,
  showShape,
  solveGraph,
  SolveStatus,
  type Device,
  type Node,
  type Stepping,
  type Tableau,
} from '@pnode/engine';
import { applyGraph, closureOf, record, type Closure } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import type { Outcome } from './failure.js';
import { describeValue, refuse, type TensorField } from './options.js';
import type { Clock } from './times.js';

const { add, broadcast, finite, mul, reshape, select, spread } = graph;

/** All of a solve but its stepping. */
export interface Problem {
  readonly field: Closure;
  readonly y0: tf.Tensor;
  readonly mu: readonly tf.Tensor[];
  readonly clock: Clock;
  readonly method: Tableau;
  readonly device: Device | undefined;
}

/** Runs the user's field once. Its parameters are t, y and, if it is given, mu. */
export function recordField(field: TensorField, y0: tf.Tensor, mu: readonly tf.Tensor[]): Closure {
  const parameters = [[y0.shape[0], 1], y0.shape, ...mu.map(({ shape }) => shape)].map((shape) =>
    graph.variable(shape),
  );
  const recording = record((t, y, own) => {
    const slope = field(t as tf.Tensor2D, y as tf.Tensor2D, own);
    if (slope instanceof tf.Tensor && sameShape(slope.shape, y0.shape)) return slope;
    return refuse("the field's result", describeValue(slope), `a tensor of the shape of y0, ${showShape(y0.shape)}`);
  }, parameters);
  return closureOf(recording, parameters);
}

/** For each row of `x`, its first component that is not finite, or −1. */
function firstNotFinite(x: Node): Node {
  const states = x.shape[1];
  const fromEnd = graph.max(select(finite(x), 0, graph.sub(states, graph.iota(states))), [1]);
  return select(fromEnd, graph.sub(states, fromEnd), -1);
}

/** The rows of a report. */
const REPORTED = ['status', 'steps', 'reached', 'badState', 'badSlope'] as const;

/** Two problems with the same key differ only in values, and share compiled code. */
export const keyOf = ({ field, method, mu }: Problem): string =>
  `odeint ${JSON.stringify(method)} ${mu.length} ${field.key}`;

/** One solve, as one differentiable op. It gives the states, and a report [5, batch] whose first row is the status. */
export function attempt(problem: Problem, stepping: Stepping): tf.Tensor[] {
  const { field, mu, method } = problem;
  const build = ([y0, start, span, fractions, ...rest]: Node[]): Node[] => {
    const [batch] = y0.shape;
    const slopeAt = (fraction: Node, y: Node): Node => {
      const t = reshape(add(start, mul(span, fraction)), [batch, 1]);
      const [slope] = field.call([t, y, ...rest.slice(0, mu.length)], rest.slice(mu.length));
      return mul(spread(broadcast(span, [batch]), y.shape), slope);
    };
    const solution = solveGraph(slopeAt, y0, broadcast(fractions, [fractions.shape[0], batch]), method, stepping);
    const [badState, badSlope] = [y0, slopeAt(broadcast(0, [batch]), y0)].map(firstNotFinite);
    const report = { ...solution, badState, badSlope };
    return [solution.ys, graph.stopGradient(graph.stack(REPORTED.map((name) => report[name])))];
  };
  const inputs = [problem.y0, ...problem.clock.nodes, ...mu, ...field.values];
  return applyGraph({ key: `${JSON.stringify(stepping)} ${keyOf(problem)}`, build }, inputs, problem.device);
}

/** The outcomes of the trajectories that failed, by row. */
export function failuresOf(report: tf.Tensor): Map<number, Outcome> {
  const [values, batch] = [report.dataSync(), report.size / REPORTED.length];
  const outcomeOf = (row: number): Outcome => {
    const [status, steps, reached, badState, badSlope] = REPORTED.map((_, i) => values[i * batch + row]);
    return { status, steps, reached, badState, badSlope };
  };
  const failed = range(batch).filter((row) => values[row] !== SolveStatus.ok);
  return new Map(failed.map((row) => [row, outcomeOf(row)]));
}
