import { expect, jest } from '@jest/globals';
import type * as tf from '@tensorflow/tfjs-core';

// The cpu backend advertises tfjs-node on its first use.
jest.spyOn(console, 'warn').mockImplementation(() => {});

/** Each value must be within a relative `tolerance`, give or take 1e-6. */
export function expectNear(actual: tf.Tensor, expected: ArrayLike<number>, tolerance = 1e-4): void {
  const near = (value: number, i: number): number =>
    Math.abs(value - expected[i]) <= tolerance * Math.abs(expected[i]) + 1e-6 ? expected[i] : value;
  expect(Array.from(actual.dataSync(), near)).toEqual(Array.from(expected));
}
