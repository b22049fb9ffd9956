import type { Device } from '@pnode/engine';
import { odeint, TrajectoryError, type OdeintOptions, type TensorField } from '@pnode/ode';
import * as tf from '@tensorflow/tfjs-core';
import type { Values } from '../equation.js';
import { axesOf, type Grid } from '../grid.js';
import { timesOf, type Setup } from '../setup.js';
import { SimulationError } from '../simulation-error.js';
import { largestComponent } from '../state.js';

export type Slopes = (t: tf.Tensor, u: tf.Tensor, mu: Readonly<Record<string, tf.Tensor>>, grid: Grid) => tf.Tensor;

function steppingOf({ caller, problem, schedule }: Setup): OdeintOptions {
  const { method, rtol, atol } = problem.time;
  if (method && !('a' in method)) {
    throw new TypeError(
      `${caller}: tensor equations take explicit methods, not ${method.name}. Choose one such as rk4, or none.`,
    );
  }
  return method && rtol === undefined && atol === undefined ? { method, steps: schedule.nt } : { method, rtol, atol };
}

/** The field on flat states [batch, size], with each run's values as a row of `mu`. */
function fieldOf(slopes: Slopes, { caller, grid, channels, mu: values }: Setup): TensorField {
  const cell = [
    ...axesOf(grid)
      .map(({ cells }) => cells)
      .toReversed(),
    channels.length,
  ];
  return (t, y, mu) => {
    const [batch] = y.shape;
    const column = (x: tf.Tensor) => tf.reshape(x, [batch, ...cell.map(() => 1)]);
    const named = Object.keys(values).map((name, i) => [name, column(tf.slice(mu, [0, i], [batch, 1]))] as const);
    const u = tf.reshape(y, [batch, ...cell]);
    const slope = slopes(column(t), u, Object.fromEntries(named), grid);
    if (String(slope?.shape) !== String(u.shape)) {
      throw new TypeError(
        `${caller}: the equation returned shape [${String(slope?.shape)}]; expected that of u, [${String(u.shape)}].`,
      );
    }
    return tf.reshape(slope, y.shape);
  };
}

/** The snapshots of runs that share a grid and times, from one call of `odeint`. */
export function solveBatch(
  slopes: Slopes,
  setups: readonly Setup[],
  initials: readonly Float64Array[],
  device?: Device,
): Float32Array[][] {
  const [first] = setups;
  const times = Array.from(timesOf(first));
  const size = initials[0].length;
  const y0 = new Float32Array(setups.length * size);
  initials.forEach((initial, row) => y0.set(initial, row * size));
  const rowsOf = (values: readonly Values[]) => tf.tensor2d(values.map((mu) => Object.values(mu)));
  try {
    const ys = tf.tidy(() => {
      const mu = Object.keys(first.mu).length > 0 ? rowsOf(setups.map((setup) => setup.mu)) : undefined;
      const options = { ...steppingOf(first), mu, device };
      return odeint(
        fieldOf(slopes, first),
        tf.tensor2d(y0, [setups.length, size]),
        times,
        options,
      ).dataSync<'float32'>();
    });
    return setups.map((_, row) =>
      times.map((_time, n) => ys.subarray((n * setups.length + row) * size, (n * setups.length + row + 1) * size)),
    );
  } catch (cause) {
    if (!(cause instanceof TrajectoryError)) throw cause;
    const component = largestComponent(cause.partial.at(-1) ?? []);
    const problem =
      cause.reason === 'tooManySteps' ? 'the adaptive steps ran out' : 'the solution blows up or is not finite';
    const remedy = 'Check the equation and take a smaller dt; if it is stiff, give it as a float64 { rhs }.';
    throw new SimulationError(setups[cause.trajectory], { t: cause.t, component, problem, remedy }, { cause });
  }
}
