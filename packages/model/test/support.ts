import { expect } from '@jest/globals';
import { graph, type Tableau } from '@pnode/engine';
import type { Surrogate } from '../src/index.js';

const { add, constant, matmul, mul, variable } = graph;

const rk4: Tableau = {
  name: 'rk4',
  order: 4,
  c: [0, 0.5, 0.5, 1],
  a: [[], [0.5], [0, 0.5], [0, 0, 1]],
  b: [1 / 6, 1 / 3, 1 / 3, 1 / 6],
};

/** A surrogate whose prediction is `exact`. Its one weight is called `weightName`. */
export function decaySurrogate(weightName = 'field.gain'): Surrogate {
  const [snapshot, z, latent, mu, parameters] = [0, 1, 2, 3, 4].map(() => variable([1, 2]));
  const rate = matmul(mu, constant([1, 1, 0, 0], [2, 2]));
  return {
    info: {
      parameters: [
        { name: 'rate', range: [1, 3], offset: 0, scale: 2 },
        { name: 'fixed', range: [7, 7], offset: 7, scale: 1 },
      ],
      channels: [
        { name: 'p', offset: 10, scale: 2 },
        { name: 'q', offset: 0, scale: 1 },
      ],
      shape: [2],
      time: { offset: 5, scale: 2 },
      solver: { method: rk4, stepping: { steps: 32 } },
      errors: [{ run: 'a.npz', split: 'train', mu: { rate: 1, fixed: 7 }, error: 0.25 }],
    },
    times: Float64Array.of(5, 6, 7),
    graphs: {
      encoder: { inputs: [snapshot], output: mul(snapshot, 2) },
      field: { inputs: [z, mu], output: mul(mul(z, rate), variable([2], weightName)) },
      decoder: { inputs: [latent], output: mul(latent, 0.5) },
      initial: { inputs: [parameters], output: add(mul(parameters, 0), 1) },
    },
    weights: new Map([[weightName, { shape: [2], values: Float32Array.of(-1, 1) }]]),
  };
}

export const exact = (rate: number, times: readonly number[], [p, q] = [12, 1]): number[] =>
  times.flatMap((t) => [10 + (p - 10) * Math.exp((-rate * (t - 5)) / 4), q * Math.exp((rate * (t - 5)) / 4)]);

export const expectClose = (actual: ArrayLike<number>, expected: readonly number[], digits = 4): void =>
  expect(Array.from(actual)).toEqual(expected.map((value) => expect.closeTo(value, digits)));
