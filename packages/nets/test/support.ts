import { expect } from '@jest/globals';
import { evaluate, graph, noise, range, sizeOf, type Shape } from '@pnode/engine';
import { record } from '@pnode/tensor';
import { initialWeights, type Network } from '../src/index.js';

export interface Values {
  readonly shape: Shape;
  readonly values: number[];
}

export const random = (shape: Shape, seed = 1): Values => ({
  shape,
  values: range(sizeOf(shape)).map((i) => 2 * noise(i, seed) - 1),
});

/** Applies a network with its starting weights, in float64. */
export function applyTo(network: Network, ...inputs: Values[]): Values {
  const starts = Object.entries(initialWeights(network));
  const nodes = [...starts.map(([name]) => network.weights[name]), ...inputs].map(({ shape }) => graph.variable(shape));
  const { outputs } = record(
    (...all) =>
      network.apply(Object.fromEntries(starts.map(([name], i) => [name, all[i]])), ...all.slice(starts.length)),
    nodes,
  );
  const feeds = [...starts.map(([, values]) => values), ...inputs.map(({ values }) => values)];
  const [values] = evaluate(
    outputs,
    nodes.map((node, i) => [node, feeds[i]] as const),
  );
  return { shape: outputs[0].shape, values: [...values] };
}

export const expectClose = (actual: readonly number[], expected: readonly number[]): void =>
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 10)));
