import { expect, test } from '@jest/globals';
import { evaluate, graph as g, MixedRowsError, openDevice, showGraph, solveGraph, wasmDevice } from '../src/index.js';
import { RK4 } from './cases.js';

const values = (node) => [...evaluate([node])[0]];

test('the oracle agrees with sums worked by hand', () => {
  const x = g.constant([1, 2, 3, 4, 5, 6], [2, 3]);
  expect(values(g.matmul(x, g.transpose(x)))).toEqual([14, 32, 32, 77]);
  expect(values(g.concat([g.sum(x, [0]), g.max(x, [1])], 0))).toEqual([5, 7, 9, 3, 6]);
  expect(values(g.take(x, g.constant([2, -5, 9]), 1))).toEqual([3, 1, 3, 6, 4, 6]);
  const [signal, filter] = [g.reshape(x, [1, 6, 1]), g.constant([1, 10, 100], [3, 1, 1])];
  const geometry = { strides: [2], padding: [1] };
  expect(values(g.conv('coarse', signal, filter, geometry, [1, 3, 1]))).toEqual([210, 432, 654]);
  expect(values(g.conv('fine', g.constant([1, 2], [1, 2, 1]), filter, geometry, [1, 4, 1]))).toEqual([
    10, 102, 20, 200,
  ]);
});

test('orthonormalRows gives the Gram–Schmidt basis', () => {
  const basis = values(g.orthonormalRows(g.constant([3, 4, 1, 0], [1, 2, 2])));
  [0.6, 0.8, 0.8, -0.6].forEach((own, i) => expect(basis[i]).toBeCloseTo(own, 12));
});

test('a fixed solve converges at the order of its method, between the steps too', () => {
  const errorWith = (steps) => {
    const { ys } = solveGraph(
      (t, y) => g.mul(g.spread(t, y.shape), y),
      g.constant([1], [1, 1]),
      g.constant([1 / 3, 1]),
      RK4,
      { steps },
    );
    return values(ys).map((y, i) => Math.abs(y - Math.exp([1 / 18, 1 / 2][i])));
  };
  const [coarse, fine] = [errorWith(16), errorWith(64)];
  for (const i of [0, 1]) expect(Math.log2(coarse[i] / fine[i]) / 2).toBeCloseTo(4, 0);
});

test('an ill-formed node is refused when it is made, with its shapes', () => {
  const x = g.variable([2, 3]);
  expect(() => g.add(x, g.variable([2]))).toThrow('[2, 3] and [2] do not broadcast');
  expect(() => g.slice(x, [1, 0], [2, 3])).toThrow('cannot make the shape [2, 3] from [2, 3]');
  expect(() => g.reshape(x, [4])).toThrow('cannot make the shape [4]');
  expect(() => g.variable([2 ** 16, 2 ** 16])).toThrow('past the limit');
});

test('a field that mixes trajectories is refused', () => {
  const field = (_, y) => g.sub(y, g.mean(y, [0]));
  expect(() => solveGraph(field, g.variable([3, 2]), g.constant([1]), RK4, { steps: 2 })).toThrow(MixedRowsError);
});

test('a graph prints with its loops', () => {
  const { carry } = g.loop({ carry: [g.variable([2], 'start')], limit: 3 }, ([x]) => ({ carry: [g.exp(x)] }));
  expect(showGraph(carry)).toMatch(/%0: \[2\] = variable start\n%1: \[\] = loop \(%0\)\n(  .*\n)*  %\d: \[2\] = exp/);
});

test('a wrong device, option or thread count is an error that says what is allowed', async () => {
  await expect(openDevice('metal' as never)).rejects.toThrow(/no device "metal".*wasm/);
  expect(() => wasmDevice({ thread: 2 } as never)).toThrow('there is no option "thread"');
  expect(() => wasmDevice({ threads: 0 })).toThrow('from 1 to 256');
});
