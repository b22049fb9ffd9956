import { expect, test } from '@jest/globals';
import { evaluate, graph } from '@pnode/engine';
import { record } from '@pnode/tensor';
import * as nets from '../src/index.js';

/** A network at its starting weights, on one row of each input, in float64. */
function valueOf(network: nets.Network, ...rows: number[][]): number[] {
  const values = Object.entries(nets.initialWeights(network));
  const nodes = [
    ...values.map(([name, own]) => graph.constant(own, network.weights[name].shape)),
    ...rows.map((row) => graph.constant(row, [1, row.length])),
  ];
  const { outputs } = record(
    (...tensors) =>
      network.apply(Object.fromEntries(values.map(([name], i) => [name, tensors[i]])), ...tensors.slice(values.length)),
    nodes,
  );
  return [...evaluate(outputs)[0]];
}

/** The n-th difference of a field's first output along a line, which is zero for a polynomial of lower degree. */
const difference = (field: nets.Network, n: number, s = 0): number =>
  n === 0 ? valueOf(field, [s, 1 - 2 * s], [3 * s])[0] : difference(field, n - 1, s + 1) - difference(field, n - 1, s);

const sizes = { latent: 2, parameters: 1 };

test('a polynomial field has its terms, its values and its equations', () => {
  expect(nets.monomials([0, 2], 2)).toEqual([[], [0], [2], [0, 0], [0, 2], [2, 2]]);
  const [terms, values] = [
    [[], [0, 0, 1], [1, 2]],
    [1, 0, -1, 0, 0.5, 0],
  ];
  expect(valueOf(nets.polynomialField(sizes, terms, values), [2, 3], [5])).toEqual([1 - 12 + 7.5, 0]);
  expect(nets.showEquations(terms, values, { states: ['x', 'y'], variables: ['x', 'y', 'k'] })).toEqual([
    'dx/dt = 1 - x^2 y + 0.5 y k',
    'dy/dt = 0',
  ]);
});

test('each product layer doubles the degree', () => {
  for (const [hidden, degree] of [
    [[4], 2],
    [[4, 4], 4],
  ] as const) {
    const field = nets.productField(sizes, { hidden });
    expect(Math.abs(difference(field, degree))).toBeGreaterThan(1e-3);
    expect(difference(field, degree + 1)).toBeCloseTo(0, 8);
  }
});

test('a linear term adds an affine map to a field', () => {
  const none = nets.withLinearTerm((own) => nets.polynomialField(own, [[]]))(sizes);
  expect(Math.abs(difference(none, 1))).toBeGreaterThan(1e-3);
  expect(difference(none, 2)).toBeCloseTo(0, 12);
});

test("the paper's network starts with He's variance and no bias, and its linear layers have no kink", () => {
  const { '0.kernel': kernel, '0.bias': bias } = nets.initialWeights(nets.reluNetwork(50, 1, { hidden: [200] }));
  expect(kernel.reduce((sum, own) => sum + own * own, 0) / kernel.length / (2 / 50)).toBeCloseTo(1, 1);
  expect(new Set(bias)).toEqual(new Set([0]));
  const oddness = (layers: nets.ReluLayers): number =>
    [1, -1].reduce((sum, x) => sum + valueOf(nets.reluNetwork(1, 1, layers), [x])[0], 0);
  expect(oddness({ hidden: [], linear: [8, 4] })).toBe(0);
  expect(oddness({ hidden: [8], linear: [4] })).not.toBe(0);
});

test('a standardised network sees scaled inputs, and none whose scale is infinite', () => {
  const identity = { weights: {}, apply: (_: unknown, x: Parameters<nets.Activation>[0]) => x };
  const network = nets.standardised(
    identity,
    { offsets: [1, 0], scales: [2, Infinity] },
    { offsets: [10, 20], scales: [3, 3] },
  );
  expect(valueOf(network, [5], [7])).toEqual([16, 20]);
});

test("a dense autoencoder's decoder mirrors its encoder", () => {
  const { encoder, decoder } = nets.denseAutoencoder(6, 2, { hidden: [5, 4] });
  const kernels = ({ weights }: nets.Network) =>
    Object.values(weights)
      .map(({ shape }) => shape)
      .filter(({ length }) => length === 2);
  expect([...kernels(encoder), ...kernels(decoder)]).toEqual([
    [6, 5],
    [5, 4],
    [4, 2],
    [2, 4],
    [4, 5],
    [5, 6],
  ]);
});

test('a product field refuses a misspelt option', () => {
  expect(() => nets.productField({ latent: 2, parameters: 0 }, { hiden: [3] } as never)).toThrow('no option "hiden"');
});
