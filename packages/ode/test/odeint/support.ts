import { expect } from '@jest/globals';
import { wasmDevice, type Device } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import {
  continuousAdjoint,
  discreteAdjoint,
  forwardSensitivities,
  TrajectoryError,
  type TensorField,
} from '../../src/index.js';

export const MODES = [discreteAdjoint, continuousAdjoint, forwardSensitivities];

/** Each value must be within a relative `tolerance`, give or take `floor`. */
export function expectNear(
  actual: tf.Tensor | tf.Tensor[],
  expected: ArrayLike<number>,
  tolerance = 1e-4,
  floor = 1e-6,
): void {
  const near = (value: number, i: number): number =>
    Math.abs(value - expected[i]) <= tolerance * Math.abs(expected[i]) + floor ? expected[i] : value;
  expect(
    [actual]
      .flat()
      .flatMap((own) => Array.from(own.dataSync()))
      .map(near),
  ).toEqual(Array.from(expected));
}

export const column = (...values: number[]): tf.Tensor => tf.tensor(values, [values.length, 1]);

/** The sum of the states at the last time. */
export const last = (ys: tf.Tensor): tf.Tensor => tf.sum(tf.slice(ys, ys.shape[0] - 1));

export const linear: TensorField = (_, y, mu) => tf.mul(mu, y);

export const oscillator = (_: tf.Tensor, y: tf.Tensor, stiffness: tf.Tensor): tf.Tensor => {
  const [x, v] = tf.split(y, 2, 1);
  return tf.concat([v, tf.neg(tf.mul(stiffness, x))], 1);
};

export function failureOf(run: () => unknown): TrajectoryError {
  try {
    run();
  } catch (error) {
    if (error instanceof TrajectoryError) return error;
    throw error;
  }
  throw new Error('The solve did not fail.');
}

/** wasm, noting the floats in the variables of each executable that it makes, and the programs that it runs. */
export function watchedDevice(): Device & { readonly sizes: number[]; readonly runs: string[] } {
  const [wasm, sizes, runs] = [wasmDevice({ threads: 1 }), [] as number[], [] as string[]];
  return {
    ...wasm,
    sizes,
    runs,
    compile(programs) {
      const targets = Object.values<(typeof programs)[keyof typeof programs]>(programs).flat();
      sizes.push(targets.reduce((total, [{ shape }]) => total + tf.util.sizeFromShape([...shape]), 0));
      const executable = wasm.compile(programs);
      return { ...executable, run: (name) => (runs.push(name), executable.run(name)) };
    },
  };
}
