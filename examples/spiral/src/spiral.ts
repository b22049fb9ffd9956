import { odeint, solve } from '@pnode/ode';
import * as tf from '@tensorflow/tfjs-core';

const [SAMPLES, SPACING] = [400, 0.05];
/** Each step fits `WINDOWS` stretches of `WINDOW` samples. */
const [WINDOWS, WINDOW] = [32, 10];
const HIDDEN = 50;
const STAGES = 10;

export interface Progress {
  readonly step: number;
  /** The mean distance in each coordinate between the data and the learned field's path from the first sample. */
  readonly error: number;
}

/** The data: the path of (x, y)′ = (−0.1x − y, x − 0.1y) from (1, 0). */
function spiral(times: readonly number[]): number[][] {
  const rhs = (_: number, [x, y]: Float64Array, slope: Float64Array): void => slope.set([-0.1 * x - y, x - 0.1 * y]);
  return solve(rhs, [1, 0], times).y;
}

/** Fits a small network to the spiral, and reports ten times on the way. */
export function* fitSpiral(steps: number): Generator<Progress> {
  const times = Array.from({ length: SAMPLES }, (_, i) => i * SPACING);
  const data = spiral(times);

  const weights = [
    [2, HIDDEN],
    [HIDDEN, 2],
  ].map((shape, seed) => tf.variable(tf.randomNormal(shape, 0, 0.1, 'float32', seed + 1)));
  const field = (_: tf.Tensor, y: tf.Tensor): tf.Tensor => tf.matMul(tf.tanh(tf.matMul(y, weights[0])), weights[1]);

  function windowLoss(step: number): tf.Scalar {
    // A prime stride spreads the windows over the whole path.
    const starts = Array.from({ length: WINDOWS }, (_, i) => ((step * WINDOWS + i) * 397) % (SAMPLES - WINDOW));
    const window = times.slice(0, WINDOW);
    const targets = window.map((_, k) => starts.map((start) => data[start + k]));
    return tf.losses.meanSquaredError(targets, odeint(field, tf.tensor(targets[0]), window));
  }

  const pathError = (): number =>
    tf.tidy(
      () => tf.losses.absoluteDifference(data, tf.squeeze(odeint(field, tf.tensor([data[0]]), times))).dataSync()[0],
    );

  for (let [stage, step] = [1, 0]; stage <= STAGES; stage++) {
    // The rate of a tfjs optimiser is fixed, so each stage has its own.
    const optimiser = tf.train.adam(0.01 * 0.5 ** (stage - 1));
    for (; step < (stage * steps) / STAGES; step++) optimiser.minimize(() => windowLoss(step), false, weights);
    optimiser.dispose();
    yield { step, error: pathError() };
  }
  tf.dispose(weights);
}
