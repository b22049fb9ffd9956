import { checkOptions, showShape, type Device, type solver } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import type { Forcing } from './forcing.js';
import type { GradientMode } from './gradients.js';
import type { OdeintMethod } from './method.js';
import { describeValue, refuse } from './refuse.js';

/**
 * The slope [batch, states] at times `t` [batch, 1] and states `y` [batch, states]. It must treat each row alone.
 * `mu` is the option of that name, and `u` [batch, channels] is the forcing at `t`.
 */
export type TensorField = (t: tf.Tensor2D, y: tf.Tensor2D, mu: tf.Tensor, u: tf.Tensor2D) => tf.Tensor;

export interface OdeintOptions {
  /** Parameters, of any shape, that are handed to the field; [batch, parameters] gives each trajectory its own. */
  readonly mu?: tf.Tensor;
  /** An explicit Runge–Kutta method, or `rodas4` for a stiff system. Default `dormandPrince`. */
  readonly method?: OdeintMethod;
  /**
   * Each step's error is held to about `atol + rtol·|y|`; either may be a list, with a number for each state.
   * Defaults 1e-5 and 1e-7; `rtol` is at least 1e-6.
   */
  readonly rtol?: number | ArrayLike<number>;
  readonly atol?: number | ArrayLike<number>;
  /** The length of the first step to try. By default it is estimated. */
  readonly firstStep?: number;
  /** Take this many equal steps from the first time to the last, with no error control. */
  readonly steps?: number;
  /** The most steps for one trajectory, besides one for each jump. Default 16,384; 256 where the solve is one graph. */
  readonly maxSteps?: number;
  /** Times at which the field is not smooth. Steps end on each, and the field sees a time on the proper side. */
  readonly jumps?: ArrayLike<number>;
  /** A sampled input, which the field is given as its fourth argument. */
  readonly forcing?: Forcing;
  /** `discreteAdjoint` (the default), `continuousAdjoint` or `forwardSensitivities`. */
  readonly gradient?: GradientMode;
  /** The most trajectories on the device at once. By default, as many as fit in about 128 MiB. */
  readonly chunk?: number;
  /** Default: wasm. Compiled code is kept for each device object, so open it once. */
  readonly device?: Device;
}

const NAMES = [
  'mu',
  'method',
  'rtol',
  'atol',
  'firstStep',
  'steps',
  'maxSteps',
  'jumps',
  'forcing',
  'gradient',
  'chunk',
  'device',
] as const;

/** About eight roundings of a float32, which is what the stages of one step commit. */
const LEAST_RTOL = 1e-6;
const LEAST_ATOL = 1e-30;
/** Steps are counted in float32, whose times could hardly tell more apart. */
const MOST_STEPS = 2 ** 20;
/** Rows are numbered in float32. */
const MOST_ROWS = 2 ** 24;

function checkCount(name: string, count: number, most = MOST_STEPS): number {
  const valid = Number.isInteger(count) && count >= 1 && count <= most;
  return valid ? count : refuse(name, count, `a whole number from 1 to ${most}`);
}

/** Throws at the first argument that is of the wrong kind. */
export function checkArguments(field: TensorField, y0: tf.Tensor, options: OdeintOptions): void {
  checkOptions('odeint', options, NAMES);
  if (typeof field !== 'function') refuse('the field', describeValue(field), 'a function (t, y, mu) of tensors');
  if (!(y0 instanceof tf.Tensor && y0.rank === 2 && y0.size > 0 && y0.dtype === 'float32')) {
    refuse('y0', describeValue(y0), 'a float32 tensor of shape [batch, states]');
  }
  if (y0.shape[0] > MOST_ROWS) refuse('the shape of y0', showShape(y0.shape), `at most ${MOST_ROWS} rows in one call`);
  const { mu, device, gradient, firstStep, chunk } = options;
  if (mu !== undefined && !(mu instanceof tf.Tensor)) refuse('mu', describeValue(mu), 'a tensor');
  if (device !== undefined && typeof device?.compile !== 'function') {
    refuse('device', describeValue(device), "a device, such as the result of await openDevice('native')");
  }
  if (gradient !== undefined && typeof gradient?.differentiate !== 'function') {
    refuse(
      'gradient',
      JSON.stringify(gradient),
      'the imported discreteAdjoint, continuousAdjoint or forwardSensitivities',
    );
  }
  if (firstStep !== undefined && !(Number.isFinite(firstStep) && firstStep > 0)) {
    refuse('firstStep', firstStep, 'a positive length of time, in reverse time too');
  }
  if (chunk !== undefined) checkCount('chunk', chunk, MOST_ROWS);
}

function toleranceOf(
  name: 'rtol' | 'atol',
  given: number | ArrayLike<number>,
  states: number,
): number | readonly number[] {
  const check = (value: number, label: string): number => {
    if (name === 'atol') {
      return Number.isFinite(value) && value >= LEAST_ATOL
        ? value
        : refuse(label, value, 'a finite number, at least 1e-30');
    }
    const expected = 'at least 1e-6, the least that float32 can meet, and below 1. For more digits use solve';
    return Number.isFinite(value) && value >= LEAST_RTOL && value < 1 ? value : refuse(label, value, expected);
  };
  if (typeof given !== 'object') return check(given, name);
  if (given?.length !== states) refuse(`the length of ${name}`, given?.length, `${states}, one for each state`);
  return Array.from(given, (value, i) => check(value, `${name}[${i}]`));
}

/** `usualMost` is the default of `maxSteps`. */
export function pacingOf(
  options: OdeintOptions,
  method: solver.GraphMethod,
  states: number,
  usualMost: number,
): solver.Pacing {
  const { steps, rtol = 1e-5, atol = 1e-7, maxSteps = usualMost } = options;
  if (steps !== undefined) {
    const clash = (['rtol', 'atol', 'maxSteps', 'firstStep'] as const).find((name) => options[name] !== undefined);
    if (clash) refuse(clash, options[clash], 'none beside steps, which turns error control off');
    return { steps: checkCount('steps', steps) };
  }
  if (!('gamma' in method || method.error)) {
    refuse('steps', steps, `a number of steps, because ${method.name} has no error estimate`);
  }
  return {
    rtol: toleranceOf('rtol', rtol, states),
    atol: toleranceOf('atol', atol, states),
    maxSteps: checkCount('maxSteps', maxSteps),
  };
}
