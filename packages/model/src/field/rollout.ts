import { withEndStage, type Tableau } from '@pnode/engine';

/** The error of a step, as a fraction of each state's scale or size. */
const TOLERANCE = 1e-8;
/** A state this many scales from its start has diverged. */
const FURTHEST = 1e6;

export interface Rollout {
  readonly slope: (x: Float64Array, dx: Float64Array) => void;
  readonly method: Tableau;
  readonly start: ArrayLike<number>;
  /** A typical change of each state. */
  readonly scales: readonly number[];
  readonly firstStep: number;
  /** Beside one for each call. */
  readonly mostSteps: number;
}

/**
 * Follows an autonomous field with adaptive steps. The result moves the state on to a time since the start, which
 * must not fall from call to call, and returns it; or it returns the time at which the state diverged.
 * Prediction has this loop of its own so that it can be installed without TensorFlow.js, which the solvers need.
 */
export function startRollout({
  slope,
  method,
  start,
  scales,
  firstStep,
  mostSteps,
}: Rollout): (to: number) => Float64Array | number {
  const { a, b } = withEndStage(method);
  const { weights, order } = method.error!;
  const [x, point] = [Float64Array.from(start), new Float64Array(start.length)];
  const stages = a.map(() => new Float64Array(x.length));
  const combine = (row: readonly number[], i: number): number => {
    let sum = 0;
    for (let k = 0; k < row.length; k++) sum += row[k] * stages[k][i];
    return sum;
  };
  let [t, size, spare] = [0, firstStep, mostSteps];

  /** Leaves the new state in `point`, and returns the error in units of the tolerance. */
  function attempt(h: number): number {
    for (let stage = 0; stage < a.length; stage++) {
      for (let i = 0; i < x.length; i++) point[i] = x[i] + h * combine(a[stage], i);
      slope(point, stages[stage]);
    }
    let error = 0;
    for (let i = 0; i < x.length; i++) {
      point[i] = x[i] + h * combine(b, i);
      error = Math.max(error, Math.abs(h * combine(weights, i)) / (scales[i] + Math.abs(x[i] - start[i])));
    }
    return error / TOLERANCE;
  }

  return (to) => {
    for (spare++; t < to; spare--) {
      const h = Math.min(size, to - t);
      const error = attempt(h);
      const factor = Math.min(5, Math.max(0.2, 0.9 * error ** (-1 / (order + 1)))) || 0.2;
      if (error <= 1) {
        x.set(point);
        t = h === to - t ? to : t + h;
      }
      if (h === size || factor < 1) size = h * factor;
      const isLost = x.some((own, i) => !(Math.abs(own - start[i]) < FURTHEST * (scales[i] + Math.abs(start[i]))));
      if (isLost || t + size === t || size < 1e-12 * firstStep) return t;
      if (spare === 0)
        throw new RangeError(`The prediction needs more than ${mostSteps} steps. Ask for earlier times.`);
    }
    return x;
  };
}
