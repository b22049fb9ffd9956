import {
  activeRecording,
  bridgeOf,
  finishLater,
  finishNow,
  hostOperation,
  isTaping,
  isTensor,
  readNow,
  stopGradient,
  tidyOperation,
  toTensor,
} from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { solveEnsemble, type Ensemble } from './ensemble.js';
import type { TrajectoryError } from './failure.js';
import { continuousAdjoint, discreteAdjoint } from './gradients.js';
import { errorIn, solveAsOneGraph } from './one-graph.js';
import type { OdeintOptions, TensorField } from './options.js';
import { planOf } from './plan.js';
import { problemOf, type Problem } from './problem.js';
import { refuse } from './refuse.js';
import type { Times } from './times.js';

/** What `tryOdeint` and `odeintAsync` give. Both tensors belong to the caller. */
export type OdeintResult = {
  /** [times, batch, states]. A failed trajectory is NaN at the times that it did not reach. */
  readonly ys: tf.Tensor3D;
  /** [batch], int32: a `TrajectoryStatus` for each trajectory, which is 0 if it succeeded. */
  readonly status: tf.Tensor1D;
};

type Verdict = TrajectoryError | undefined | Promise<TrajectoryError | undefined>;

/** The defaults of `maxSteps`. One graph sets memory aside for every step. */
const MOST_IN_SEGMENTS = 16_384;
const MOST_IN_ONE_GRAPH = 256;

const verdicts = new WeakMap<tf.Tensor, Verdict>();

const isOneGraph = ({ device }: OdeintOptions): boolean =>
  activeRecording() !== undefined || bridgeOf(device) !== undefined;

function inOneGraph(
  field: TensorField,
  y0: tf.Tensor,
  times: Times,
  options: OdeintOptions,
): [Problem, ...tf.Tensor[]] {
  const problem = problemOf(field, y0, times, options, MOST_IN_ONE_GRAPH);
  const where = 'in a recording, or on a device that cannot be waited for';
  const { gradient = discreteAdjoint, chunk } = options;
  if (gradient !== discreteAdjoint) refuse('gradient', gradient.name, `discreteAdjoint ${where}`);
  if (chunk !== undefined) refuse('chunk', chunk, `none ${where}. For a large ensemble await odeintAsync`);
  return [problem, ...solveAsOneGraph(problem)];
}

function inSegments(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions): [Ensemble, tf.Tensor] {
  const problem = problemOf(field, y0, times, options, MOST_IN_SEGMENTS);
  const { gradient = discreteAdjoint } = options;
  if (gradient === continuousAdjoint && 'gamma' in problem.method) {
    refuse('gradient', gradient.name, `discreteAdjoint or forwardSensitivities with ${problem.method.name}`);
  }
  const job = solveEnsemble(
    planOf(problem, options.chunk),
    problem.sources.map(readNow),
    isTaping() ? gradient.reversal : undefined,
  );
  let ensemble!: Ensemble;
  const [ys] = hostOperation(
    problem.sources,
    () => [toTensor((ensemble = finishNow(job)).ys)],
    ([cotangent]) => {
      const gradientOf = gradient.differentiate(ensemble, readNow(cotangent));
      return (source) => toTensor(gradientOf(source));
    },
  );
  return [ensemble, ys];
}

function resultOf(ys: tf.Tensor, status: tf.Tensor, verdict: Verdict): OdeintResult {
  verdicts.set(status, verdict);
  return { ys: ys as tf.Tensor3D, status: status as tf.Tensor1D };
}

/**
 * Solves `dy/dt = field(t, y, mu)` in float32 for each row of `y0` [batch, states], with a step size of its own, and
 * gives the states at `times` as a new tensor [times, batch, states]. `times` start at the initial time, and only
 * rise or only fall; steps run past them, and the method's interpolant is evaluated there.
 *
 * The field is recorded once per call (see `record` in @pnode/tensor), and compiled into the solve only if its ops or
 * shapes are new. The solve is one op to `tf.grad` and optimisers: gradients reach `y0`, `mu`, the forcing and the
 * tensors that the field closes over. Large batches run in chunks and long solves in segments, so memory is bounded.
 *
 * A failed solve throws a `TrajectoryError`. Inside `record`, and on a device that cannot be waited for, the solve is
 * one graph and nothing can be thrown: a failed trajectory is NaN, with zero gradient.
 */
export function odeint(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions = {}): tf.Tensor3D {
  return tidyOperation(() => {
    if (isOneGraph(options)) return inOneGraph(field, y0, times, options)[1];
    const [{ error }, ys] = inSegments(field, y0, times, options);
    if (error) throw error;
    return ys;
  }) as tf.Tensor3D;
}

/**
 * As `odeint`, but a failed trajectory is reported in `status`. It has zero gradient, and adds nothing to the gradient
 * of what it shares with the others.
 */
export function tryOdeint(field: TensorField, y0: tf.Tensor, times: Times, options: OdeintOptions = {}): OdeintResult {
  return tidyOperation(() => {
    if (!isOneGraph(options)) {
      const [{ status, error }, ys] = inSegments(field, y0, times, options);
      return resultOf(ys, tf.tensor1d(status, 'int32'), error);
    }
    const [problem, ys, codes, summary] = inOneGraph(field, y0, times, options);
    const status = stopGradient(tf.cast(codes, 'int32'));
    if (activeRecording()) return { ys, status } as OdeintResult;
    const verdict = summary.data().then((values) => errorIn(values, problem));
    // A failed read belongs to whoever checks the status, and nobody has to.
    verdict.catch(() => {});
    return resultOf(ys, status, verdict);
  });
}

/** As `tryOdeint`, with no gradient, on any device and any tfjs backend. Memory stays bounded on all of them. */
export async function odeintAsync(
  field: TensorField,
  y0: tf.Tensor,
  times: Times,
  options: Omit<OdeintOptions, 'gradient'> = {},
): Promise<OdeintResult> {
  const problem = problemOf(field, y0, times, options, MOST_IN_SEGMENTS);
  const plan = planOf(problem, options.chunk);
  const sources = await Promise.all(
    problem.sources.map(async (own) => (isTensor(own) ? { shape: own.shape, values: await own.data() } : readNow(own))),
  );
  const { ys, status, error } = await finishLater(solveEnsemble(plan, sources));
  return resultOf(toTensor(ys), tf.tensor1d(status, 'int32'), error);
}

/** Rejects with the `TrajectoryError` of the first failure, if any, for a `status` from `tryOdeint` or `odeintAsync`. */
export async function checkStatus(status: tf.Tensor): Promise<void> {
  if (!verdicts.has(status)) throw new TypeError('checkStatus: expected the status tensor that tryOdeint returned.');
  const error = await verdicts.get(status);
  if (error) throw error;
}
