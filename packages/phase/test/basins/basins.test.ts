import { expect, test } from '@jest/globals';
import { basins, defineSystem } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { duffing, linear, lorenz } from '../systems.js';

const square = (size: number, cells: number) =>
  ({ x: { state: 0, range: [-size, size], cells }, y: { state: 1, range: [-size, size], cells } }) as const;

test('a point, a cycle and escape are told apart at the exact radii', () => {
  const rings = defineSystem({
    states: ['x', 'y'],
    start: [1.9, 0],
    rhs(_, u, du) {
      const r = Math.hypot(u[0], u[1]);
      const growth = (r - 1) * (r - 2) * (r - 3);
      du[0] = growth * u[0] - u[1];
      du[1] = growth * u[1] + u[0];
    },
  });
  const { x, y, labels, attractors } = basins(rings, { ...square(2.6, 12), transient: 20, duration: 50 });
  const [point, cycle] = [true, false].map((single) =>
    attractors.findIndex(({ states }) => (states.length === 1) === single),
  );
  expect(attractors).toHaveLength(2);
  expect(labels).toEqual(y.flatMap((b) => x.map((a) => [point, cycle, cycle, -1][Math.floor(Math.hypot(a, b))])));
});

test("Duffing's wells have basins that mirror each other", () => {
  const { labels, attractors } = basins(duffing, square(2, 10));
  expectNear(
    attractors.flatMap(({ centre, share }) => [...centre, share]),
    [-1, 0, 0.5, 1, 0, 0.5],
    1e-6,
  );
  expect(labels.toReversed()).toEqual(labels.map((label) => 1 - label));
});

test('a chaotic attractor is one', () => {
  expect(basins(lorenz, square(20, 8)).attractors).toMatchObject([{ share: 1 }]);
});

test('says when nothing has settled', () => {
  const options = { ...square(1, 15), transient: 1, duration: 1 };
  expectFailure(
    () =>
      basins(
        linear([
          [0, 0],
          [0, 0],
        ]),
        options,
      ),
    'notFound',
    /longer transient/,
  );
});
