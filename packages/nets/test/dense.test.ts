import { expect, test } from '@jest/globals';
import { affineField, dense, frozen, initialWeights, mlp, nodeField, pnodeField } from '../src/index.js';
import { sequential, silu, withOutputBias, type Network } from '../src/index.js';
import { applyTo, expectClose, random } from './support.js';

const elu = (x: number) => (x > 0 ? x : Math.expm1(x));

/** A network of two dense layers, on one row. */
function byHand(network: Network, x: readonly number[], activation = elu): number[] {
  const weights = initialWeights(network);
  const layer = (name: string, input: readonly number[]) =>
    [...weights[`${name}.bias`]].map((bias, j, { length }) =>
      input.reduce((sum, value, i) => sum + value * weights[`${name}.kernel`][i * length + j], bias),
    );
  return layer('1', layer('0', x).map(activation));
}

const [sizes, options] = [{ latent: 3, parameters: 2 }, { hidden: [7] }];
const [z, mu] = [random([1, 3], 1), random([1, 2], 2)];

test('an MLP has its activation between layers, and a linear output', () => {
  expectClose(applyTo(mlp([3, 7, 2]), z).values, byHand(mlp([3, 7, 2]), z.values));
  const smooth = mlp([3, 7, 2], { activation: silu });
  expectClose(
    applyTo(smooth, z).values,
    byHand(smooth, z.values, (x) => x / (1 + Math.exp(-x))),
  );
});

test('the fields are f(z), f([z, μ]) and f₀(z) + Σ μᵢ·fᵢ(z)', () => {
  const [node, pnode, affine] = [nodeField, pnodeField, affineField].map((make) => make(sizes, options));
  expectClose(applyTo(node, z, mu).values, byHand(node, z.values));
  expectClose(applyTo(pnode, z, mu).values, byHand(pnode, [...z.values, ...mu.values]));
  const f = byHand(affine, z.values);
  const expected = [0, 1, 2].map((i) => f[i] + mu.values[0] * f[3 + i] + mu.values[1] * f[6 + i]);
  expectClose(applyTo(affine, z, mu).values, expected);
});

test.each([nodeField, pnodeField, affineField])('%p works without parameters', (make) => {
  const field = make({ latent: 3, parameters: 0 }, options);
  expectClose(applyTo(field, z).values, byHand(field, z.values));
});

test('starting weights fill ±gain/√fan-in, and depend on the seed and the name', () => {
  const { kernel } = initialWeights(dense(100, 50, 2), 3);
  expect([Math.min(...kernel), Math.max(...kernel)]).toEqual([expect.closeTo(-0.2, 3), expect.closeTo(0.2, 3)]);
  expect(initialWeights(dense(100, 50, 2), 3).kernel).toEqual(kernel);
  expect(initialWeights(dense(100, 50, 2), 4).kernel).not.toEqual(kernel);
  const twins = initialWeights(sequential([dense(4, 4), dense(4, 4)]));
  expect(twins['0.kernel']).not.toEqual(twins['1.kernel']);
});

test('withOutputBias sets only the last bias, and frozen holds every weight', () => {
  const network = mlp([2, 4, 3]);
  expect(initialWeights(withOutputBias(network, (i) => i))).toEqual({
    ...initialWeights(network),
    '1.bias': Float32Array.of(0, 1, 2),
  });
  expect(Object.values(frozen(network).weights).map((weight) => weight.frozen)).toEqual([true, true, true, true]);
});
