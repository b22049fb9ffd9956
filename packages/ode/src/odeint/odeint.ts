import { range, SolveStatus, type Stepping } from '@pnode/engine';
import { activeRecording, Recent, stopGradient, tidyOperation } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { TrajectoryError, type Outcome } from './failure.js';
import { checkArguments, methodOf, steppingOf, type OdeintOptions, type TensorField } from './options.js';
import { attempt, failuresOf, keyOf, recordField, type Problem } from './problem.js';
import { clockOf, type Times } from './times.js';

/** What `tryOdeint` returns. Both tensors belong to the caller. */
export type OdeintResult = {
  /** [times, batch, states]. A failed trajectory is not finite at the times that it did not reach. */
  readonly ys: tf.Tensor3D;
  /** [batch], int32: a `SolveStatus` for each trajectory, which is 0 if it succeeded. */
  readonly status: tf.Tensor1D;
};

interface Solved {
  readonly ys: tf.Tensor;
  readonly report: tf.Tensor;
  readonly failures: ReadonlyMap<number, Outcome>;
}

/** Memory grows with the steps that there is room for, so a solve starts with little and is repeated with more. */
const FIRST_ROOM = 64;

/** The room that each kind of problem last succeeded with, so that a training loop does not repeat the search. */
const rooms = new Recent<{ steps: number }>(64);

/** The next power of two above what the slowest trajectory seems to need, within a factor of 2 to 8. */
function moreRoom(room: number, cramped: readonly Outcome[]): number {
  const reached = cramped.reduce((least, outcome) => Math.min(least, outcome.reached), 1);
  return room * Math.min(8, 2 ** Math.ceil(Math.log2(1.25 / reached)));
}

function solveWithRoom(problem: Problem, stepping: Stepping): Solved {
  const solveWith = (own: Stepping): Solved => {
    const [ys, report] = attempt(problem, own);
    return { ys, report, failures: activeRecording() ? new Map() : failuresOf(report) };
  };
  if ('steps' in stepping || activeRecording()) return solveWith(stepping);

  const known = rooms.obtain(`${stepping.rtol} ${stepping.atol} ${keyOf(problem)}`, () => ({ steps: FIRST_ROOM }));
  for (let room = known.steps; ;) {
    const solved = solveWith({ ...stepping, maxSteps: Math.min(room, stepping.maxSteps) });
    const cramped = [...solved.failures.values()].filter(({ status }) => status === SolveStatus.tooManySteps);
    if (cramped.length === 0) known.steps = room;
    if (cramped.length === 0 || room >= stepping.maxSteps) return solved;
    tf.dispose([solved.ys, solved.report]);
    room = moreRoom(room, cramped);
  }
}

function firstError({ clock }: Problem, stepping: Stepping, { ys, failures }: Solved): TrajectoryError | undefined {
  const [first] = failures;
  if (!first) return undefined;
  const [row, outcome] = first;
  const [values, [count, batch, states]] = [ys.dataSync(), ys.shape];
  const path = range(count).map((i) => range(states).map((state) => values[(i * batch + row) * states + state]));
  const broken = path.findIndex((state) => !state.every(Number.isFinite));
  const partial = broken < 0 ? path : path.slice(0, broken);
  const t =
    'steps' in stepping ? clock.requested(row, Math.max(0, partial.length - 1)) : clock.timeAt(row, outcome.reached);
  return new TrajectoryError(row, t, outcome, partial);
}

function solve(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions): [Solved, TrajectoryError?] {
  checkArguments(field, y0, options);
  const method = methodOf(options);
  const stepping = steppingOf(options, method, activeRecording() !== undefined);
  const clock = clockOf(times, y0.shape[0]);
  const mu = options.mu ? [options.mu] : [];
  const problem = { field: recordField(field, y0, mu), y0, mu, clock, method, device: options.device };
  const solved = solveWithRoom(problem, stepping);
  return [solved, firstError(problem, stepping, solved)];
}

/**
 * Solves `dy/dt = field(t, y, mu)` in float32 for each row of `y0` [batch, states], with a step size of its own, and
 * gives the states at `times` as a new tensor [times, batch, states]. `times` start at the initial time, and only
 * rise or only fall; steps run past them, and the method's interpolant is evaluated there.
 *
 * The field is recorded once per call (see `record` in @pnode/tensor), and compiled into the solve only if its ops or
 * shapes are new. The solve is one op to `tf.grad` and optimisers: gradients reach `y0`, `mu` and the tensors that the
 * field closes over, by the discrete adjoint with the step sizes held constant.
 *
 * With tfjs-core alone, ops that run before a program's first solve have no gradient rules: see `supplyGradients`.
 *
 * A failed solve throws a `TrajectoryError`. Inside `record` the solve joins the graph, and a failure gives NaN.
 */
export function odeint(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions = {}): tf.Tensor3D {
  return tidyOperation(() => {
    const [{ ys }, error] = solve(field, y0, times, options);
    if (error) throw error;
    return ys as tf.Tensor3D;
  });
}

const errors = new WeakMap<tf.Tensor, TrajectoryError | undefined>();

/**
 * As `odeint`, but a failed trajectory is reported in `status`, and the others are unaffected. It can still put NaN in
 * the gradient of a tensor that they share, so check `status` before updating weights.
 */
export function tryOdeint(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions = {}): OdeintResult {
  return tidyOperation(() => {
    const [{ ys, report }, error] = solve(field, y0, times, options);
    const status = stopGradient(tf.cast(tf.reshape(tf.slice(report, 0, 1), [-1]), 'int32'));
    if (!activeRecording()) errors.set(status, error);
    return { ys: ys as tf.Tensor3D, status: status as tf.Tensor1D };
  });
}

/** Rejects with the `TrajectoryError` that `odeint` would have thrown, if any, for a `status` from `tryOdeint`. */
export async function checkStatus(status: tf.Tensor): Promise<void> {
  if (!errors.has(status)) throw new TypeError('checkStatus: expected the status tensor that tryOdeint returned.');
  const error = errors.get(status);
  if (error) throw error;
}
