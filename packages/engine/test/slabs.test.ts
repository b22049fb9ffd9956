import { expect, test } from '@jest/globals';
import { evaluate, graph, noise, sizeOf, wasmDevice, type Node } from '../src/index.js';

const random = (shape: number[], seed: number): Node =>
  graph.constant(
    Float64Array.from({ length: sizeOf(shape) }, (_, i) => noise(i, seed) - 0.5),
    shape,
  );

// Their factors are too large for the cache, so the sums are taken in parts, the last of them short.
test.each([
  [
    'a filter gradient',
    () =>
      graph.conv(
        'filter',
        random([1, 1201, 999, 1], 1),
        random([1, 601, 500, 1], 2),
        { strides: [2, 2], padding: [1, 1] },
        [3, 3, 1, 1],
      ),
  ],
  ['a product of tall matrices', () => graph.matmul(graph.transpose(random([150_001, 5], 3)), random([150_001, 3], 4))],
])('%s is summed in slabs, each term once', async (_, build) => {
  const result = build();
  const target = graph.variable(result.shape);
  const executable = wasmDevice({ threads: 1 }).compile({ main: [[target, result]] });
  executable.run('main');
  const [expected] = evaluate([result], new Map());
  expect([...(await executable.read(target))]).toEqual([...expected].map((value) => expect.closeTo(value, 2)));
});
