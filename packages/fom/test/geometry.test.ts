import { expect, test } from '@jest/globals';
import { burgers, defineProblem, flame, geometryOf, lorenz, rk4, simulate } from '../src/index.js';

test('the axes are in the order of the shape', () => {
  expect(geometryOf(burgers, { nx: 2 })?.axes).toEqual([{ name: 'x', values: Float64Array.of(25, 75) }]);
  expect(geometryOf(flame, { nx: 2, ny: 3 })?.axes).toEqual([
    { name: 'y', values: Float64Array.of(0, 0.45, 0.9) },
    { name: 'x', values: Float64Array.of(0.9, 1.8) },
  ]);
  expect(geometryOf(lorenz)).toBeUndefined();
});

test('a run that keeps some of its points has the positions of those', () => {
  const ramp = defineProblem({
    parameters: {},
    channels: ['u'],
    grid: { x: { from: -1, to: 2, cells: 12, keep: 4 } },
    initial: (x) => x,
    equation: { rhs: (_t, _u, du) => du.fill(0) },
    time: { dt: 1, steps: 1, method: rk4 },
  });
  expect(geometryOf(ramp)?.axes[0].values).toEqual(simulate(ramp).u.subarray(0, 4));
});
