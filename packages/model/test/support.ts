import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { graph, range, type Node, type Shape, type Tableau } from '@pnode/engine';
import type { Geometry, Mesh, Surrogate } from '../src/index.js';
import { decodeSafetensors, type Container } from '../src/safetensors.js';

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

/** The unit square in two triangles. */
export const square: Mesh = {
  kind: 'mesh',
  dimension: 2,
  points: Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1),
  cells: { connectivity: Int32Array.of(0, 1, 2, 0, 2, 3), offsets: Int32Array.of(3, 6), types: Int32Array.of(5, 5) },
  at: 'points',
  unit: 'm',
};

/** A surrogate of `10 + 2 · gain · height · profile · k^−t` for t from 0 to 1. Its `latent` states are all alike. */
export function fadingSurrogate(
  profile: readonly number[],
  shape: Shape,
  geometry?: Geometry,
  { gain = 1, latent = 2 } = {},
): Surrogate {
  const [snapshot, z, mu] = [variable([1, ...shape]), variable([1, latent]), variable([1, 2])];
  const parameter = (i: number): Node => graph.broadcast(graph.slice(mu, [0, i], [1, 1]), z.shape);
  const basis = variable([latent, profile.length], 'basis');
  const decode = (state: Node): Node => graph.reshape(matmul(state, basis), snapshot.shape);
  const height = add(parameter(1), 2);
  const fromStart = graph.sum(mul(graph.sub(snapshot, decode(height)), constant(profile, snapshot.shape)));
  return {
    info: {
      parameters: [
        { name: 'k', range: [1, 100], offset: 0, scale: 4, log: true, unit: '1/s' },
        { name: 'height', range: [1, 3], offset: 2, scale: 1 },
      ],
      channels: range(shape.at(-1)!).map((i) => ({ name: `c${i}`, offset: 10, scale: 2, unit: 'K' })),
      shape,
      time: { offset: 0, scale: 1, unit: 's' },
      geometry,
      solver: { method: rk4, stepping: { steps: 64 } },
      errors: [],
    },
    times: Float64Array.of(0, 0.25, 0.5, 1),
    graphs: {
      encoder: {
        inputs: [snapshot, mu],
        output: mul(
          add(
            height,
            graph.div(
              fromStart,
              profile.reduce((sum, own) => sum + own * own, 0),
            ),
          ),
          gain,
        ),
      },
      field: { inputs: [z, mu], output: mul(mul(z, parameter(0)), -4) },
      decoder: { inputs: [z], output: decode(z) },
      initial: { inputs: [mu], output: decode(height) },
    },
    weights: new Map([
      [
        'basis',
        {
          shape: basis.shape,
          values: Float32Array.from(
            range(latent).flatMap(() => profile),
            (own) => own / latent,
          ),
        },
      ],
    ]),
  };
}

export const faded = (
  profile: readonly number[],
  { k, height }: Record<string, number>,
  times: ArrayLike<number>,
): number[] => Array.from(times).flatMap((t) => profile.map((own) => 10 + 2 * height * own * k ** -t));

/** A model file that an earlier release wrote. Never write one again. */
export const fixture = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(new URL(`fixtures/${name}.pnode`, import.meta.url)));

/** The parts of a file without its checksum, so that the checks behind that are reached. */
export function unsealed(file: Uint8Array): Container {
  const {
    arrays,
    metadata: { checksum: _, ...metadata },
  } = decodeSafetensors(file);
  return { arrays, metadata };
}
