import { expect } from '@jest/globals';
import { evaluate, graph, sizeOf, noise, type Node, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { record } from '../src/index.js';

export type Fn = (...tensors: tf.Tensor[]) => tf.Tensor | tf.Tensor[];

let draws = 0;

/** Repeatable values between `low` and `high`. */
const randomValues = (shape: Shape, low = -2, high = 2): Float32Array => {
  const key = draws++;
  return Float32Array.from({ length: sizeOf(shape) }, (_, i) => low + (high - low) * noise(i, key));
};

export const random = (shape: Shape, low?: number, high?: number): tf.Tensor =>
  tf.tensor(randomValues(shape, low, high), [...shape]);

export function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance = 1e-5): void {
  const snapped = Array.from(actual, (value, i) =>
    Math.abs(value - expected[i]) <= tolerance * (1 + Math.abs(expected[i])) ? expected[i] : value,
  );
  expect(snapped).toEqual(Array.from(expected));
}

/** Records `fn`, and gives its graph with the values of all its variables. */
export function recordWith(
  fn: Fn,
  tensors: tf.Tensor[],
): { inputs: Node[]; outputs: Node[]; feeds: (readonly [Node, ArrayLike<number>])[] } {
  const inputs = tensors.map(({ shape }) => graph.variable(shape));
  const { outputs, captured } = record(fn, inputs);
  const bound = [...inputs.map((node, i) => [node, tensors[i]] as const), ...captured];
  return { inputs, outputs, feeds: bound.map(([node, tensor]) => [node, tensor.dataSync()] as const) };
}

/** The recording of `fn` must have the shapes, types and values that tfjs itself gives. */
export function expectLikeTfjs(fn: Fn, tensors: tf.Tensor[], tolerance?: number): void {
  const expected = [fn(...tensors)].flat();
  let types: string[] = [];
  const { outputs, feeds } = recordWith((...own) => {
    const results = [fn(...own)].flat();
    types = results.map(({ dtype }) => dtype);
    return results;
  }, tensors);
  expect(outputs.map(({ shape }) => shape)).toEqual(expected.map(({ shape }) => shape));
  expect(types).toEqual(expected.map(({ dtype }) => dtype));
  evaluate(outputs, feeds).forEach((values, i) => expectClose(values, expected[i].dataSync(), tolerance));
}

/** Runs `check` with a source of random whole numbers, `runs` times. Tensors made on the way are disposed. */
export function forRandomDraws(runs: number, check: (draw: (low: number, high: number) => number) => void): void {
  const property = fc.property(fc.gen(), (gen) => tf.tidy(() => check((min, max) => gen(fc.integer, { min, max }))));
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
}
