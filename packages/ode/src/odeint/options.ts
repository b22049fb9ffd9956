import { checkOptions, showShape, type Device, type Stepping, type Tableau } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { dormandPrince } from '../methods/dormand-prince.js';

/** The slope [batch, states] at times `t` [batch, 1] and states `y` [batch, states]. It must treat each row alone. */
export type TensorField = (t: tf.Tensor2D, y: tf.Tensor2D, mu: tf.Tensor) => tf.Tensor;

export interface OdeintOptions {
  /** Parameters, of any shape, that are handed to the field; [batch, parameters] gives each trajectory its own. */
  readonly mu?: tf.Tensor;
  /** An explicit Runge–Kutta method. Default `dormandPrince`. */
  readonly method?: Tableau;
  /** Each step's error is held to about `atol + rtol·|y|`. Defaults 1e-5 and 1e-7; `rtol` is at least 1e-6. */
  readonly rtol?: number;
  readonly atol?: number;
  /** Take this many equal steps from the first time to the last, with no error control. */
  readonly steps?: number;
  /** The most accepted steps for one trajectory. Default 16,384; inside `record`, which sets memory aside for all, 256. */
  readonly maxSteps?: number;
  /** Default: wasm. Compiled code is kept for each device object, so open it once. */
  readonly device?: Device;
}

/** About eight roundings of a float32, which is what the stages of one step commit. */
const LEAST_RTOL = 1e-6;
const LEAST_ATOL = 1e-30;
/** Steps are counted in float32, whose times could hardly tell more apart. */
const MOST_STEPS = 2 ** 20;

export function refuse(name: string, received: unknown, expected: string): never {
  throw new RangeError(`odeint: ${name} is ${String(received)}; expected ${expected}.`);
}

export const describeValue = (value: unknown): string =>
  value instanceof tf.Tensor ? `a ${value.dtype} tensor of shape ${showShape(value.shape)}` : `of type ${typeof value}`;

function checkCount(name: string, count: number): number {
  const valid = Number.isInteger(count) && count >= 1 && count <= MOST_STEPS;
  return valid ? count : refuse(name, count, `a whole number from 1 to ${MOST_STEPS}`);
}

/** Throws at the first argument that is of the wrong kind. */
export function checkArguments(field: TensorField, y0: tf.Tensor, options: OdeintOptions): void {
  checkOptions('odeint', options, ['mu', 'method', 'rtol', 'atol', 'steps', 'maxSteps', 'device']);
  if (typeof field !== 'function') refuse('the field', describeValue(field), 'a function (t, y, mu) of tensors');
  if (!(y0 instanceof tf.Tensor && y0.rank === 2 && y0.size > 0 && y0.dtype === 'float32')) {
    refuse('y0', describeValue(y0), 'a float32 tensor of shape [batch, states]');
  }
  const { mu, device } = options;
  if (mu !== undefined && !(mu instanceof tf.Tensor)) refuse('mu', describeValue(mu), 'a tensor');
  if (device !== undefined && typeof device?.compile !== 'function') {
    refuse('device', describeValue(device), "a device, such as the result of await openDevice('native')");
  }
}

export function methodOf({ method = dormandPrince }: OdeintOptions): Tableau {
  if (Array.isArray(method?.a)) return method;
  return refuse(
    'method',
    method?.name ?? JSON.stringify(method),
    'an imported explicit method, such as dormandPrince or rk4',
  );
}

export function steppingOf(options: OdeintOptions, method: Tableau, recording: boolean): Stepping {
  const { steps, rtol = 1e-5, atol = 1e-7, maxSteps = recording ? 256 : 16_384 } = options;
  if (steps !== undefined) {
    const clash = (['rtol', 'atol', 'maxSteps'] as const).find((name) => options[name] !== undefined);
    if (clash) refuse(clash, options[clash], 'none beside steps, which turns error control off');
    return { steps: checkCount('steps', steps) };
  }
  if (!method.error) refuse('steps', steps, `a number of steps, because ${method.name} has no error estimate`);
  if (!(Number.isFinite(rtol) && rtol >= LEAST_RTOL && rtol < 1)) {
    refuse('rtol', rtol, 'at least 1e-6, the least that float32 can meet, and below 1. For more digits use solve');
  }
  if (!(Number.isFinite(atol) && atol >= LEAST_ATOL)) refuse('atol', atol, 'a finite number, at least 1e-30');
  return { rtol, atol, maxSteps: checkCount('maxSteps', maxSteps) };
}
