import { tryOdeint, type OdeintOptions } from '@pnode/ode';
import * as tf from '@tensorflow/tfjs-core';
import { notNegative, positive, refuse, whole } from '../checks.js';
import { countPeriods } from '../motion/returns.js';
import { bind, type Field } from '../system/field.js';
import { evenTimes } from '../system/flow.js';
import type { System, Values } from '../system/system.js';

/** A system whose field is written in TensorFlow.js ops. */
export interface TensorSystem extends Omit<System, 'rhs' | 'jacobian'> {
  /** The slope [batch, states] at `t` [batch, 1] and `x` [batch, states]. Each parameter is [batch, 1]. */
  readonly field: (t: tf.Tensor2D, x: tf.Tensor2D, mu: Readonly<Record<string, tf.Tensor2D>>) => tf.Tensor;
}

export interface BatchOptions extends Pick<OdeintOptions, 'device' | 'method' | 'rtol' | 'atol'> {
  /** Parameters that differ from the system's defaults. */
  readonly mu?: Values;
  /** Default: the system's. */
  readonly start?: ArrayLike<number>;
  /** The time that is discarded, and the time that is watched after it. */
  readonly transient: number;
  readonly duration: number;
  /** For an unforced system, the time between samples. It should be a twentieth of a turn or less. */
  readonly step?: number;
}

export const BATCH_OPTIONS = [
  'device',
  'method',
  'rtol',
  'atol',
  'mu',
  'start',
  'transient',
  'duration',
  'step',
] as const;

/** The most trajectories in one solve. With the most steps in one, it bounds the memory. */
export const BATCH = 2048;
const MOST_STEPS = 1024;

/** A tensor system's names, parameters and scales, checked. The result's own `rhs` is never called. */
export function bindTensor(caller: string, { field, ...description }: TensorSystem, mu?: Values): Field {
  if (typeof field !== 'function') refuse(caller, "the system's field", field, 'a function (t, x, mu) of tensors');
  return bind(caller, { ...description, rhs() {} }, mu);
}

/**
 * Follows up to `BATCH` trajectories, each with its own start and parameters, and gives the samples [count, states]
 * of each after the transient, or undefined if it failed.
 *
 * Time is counted in samples, and the solve is cut into short pieces. Each piece starts its clock again, which a
 * periodic or unforced field cannot tell, so that float32 keeps the phase of the forcing however long the run is.
 */
export async function sampleBatch(
  system: TensorSystem,
  rows: readonly { readonly field: Field; readonly start: readonly number[] }[],
  options: BatchOptions,
): Promise<(number[][] | undefined)[]> {
  const { caller, size, period } = rows[0].field;
  const { device, method, rtol, atol } = options;
  const step =
    period === undefined
      ? positive(caller, 'step', options.step ?? NaN)
      : Math.min(...rows.map(({ field }) => field.period ?? period));
  const spans = {
    transient: notNegative(caller, 'transient', options.transient),
    duration: positive(caller, 'duration', options.duration),
  };
  const { skipped, count } = countPeriods(caller, step, spans);
  whole(caller, 'the number of samples', count, 1, 1e4);
  const piece = period === undefined ? 32 : 4;
  const names = Object.keys(system.parameters);
  const table = rows.map(({ field }) => [field.period ?? step, ...names.map((name) => field.mu[name])]);
  const scaled = (t: tf.Tensor2D, x: tf.Tensor2D, columns: tf.Tensor): tf.Tensor => {
    const [unit, ...values] = evenTimes(0, 1, names.length + 1).map((k) =>
      tf.slice(columns as tf.Tensor2D, [0, k], [-1, 1]),
    );
    return tf.mul(
      unit,
      system.field(tf.mul(t, unit), x, Object.fromEntries(names.map((name, k) => [name, values[k]]))),
    );
  };

  const tails: (number[][] | undefined)[] = rows.map(() => []);
  let states = rows.map(({ start }) => [...start]);
  for (let first = 0; first < skipped + count; first += piece) {
    const solved = tf.tidy(() =>
      tryOdeint(scaled, tf.tensor2d(states), evenTimes(0, 1, piece + 1), {
        mu: tf.tensor2d(table),
        device,
        method,
        rtol,
        atol,
        maxSteps: MOST_STEPS,
      }),
    );
    const [ys, status] = await Promise.all([solved.ys.data(), solved.status.data()]).finally(() => tf.dispose(solved));
    const at = (k: number, row: number): number[] =>
      Array.from(ys.subarray((k * rows.length + row) * size, (k * rows.length + row + 1) * size));
    states = rows.map((_, row) => {
      if (status[row] !== 0) tails[row] = undefined;
      for (let k = Math.max(0, skipped - first); k < Math.min(piece, skipped + count - first); k++)
        tails[row]?.push(at(k, row));
      // A row that has failed stays in the batch, so that its shape and its compiled code stay the same.
      return tails[row] ? at(piece, row) : Array<number>(size).fill(0);
    });
  }
  return tails;
}
