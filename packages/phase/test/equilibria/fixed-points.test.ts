import { expect, test } from '@jest/globals';
import { defineSystem, fixedPoints } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { duffing, linear, lorenz, scalar } from '../systems.js';

test.each([
  [
    'stable node',
    [
      [-1, 0],
      [0, -2],
    ],
  ],
  [
    'stable focus',
    [
      [-1, 2],
      [-2, -1],
    ],
  ],
  [
    'unstable node',
    [
      [1, 1],
      [0, 1],
    ],
  ],
  [
    'unstable focus',
    [
      [1, 2],
      [-2, 1],
    ],
  ],
  [
    'saddle',
    [
      [0, 1],
      [1, 0],
    ],
  ],
  [
    'marginal',
    [
      [0, 1],
      [-1, 0],
    ],
  ],
])('classifies a linear %s', (kind, rows) => {
  expect(fixedPoints(linear(rows))).toMatchObject([{ kind, stable: kind.startsWith('stable') }]);
});

test("finds Lorenz's three points and the origin's eigenvalues", () => {
  const points = fixedPoints(lorenz);
  const side = Math.sqrt(72);
  expectNear(
    points.flatMap(({ state }) => state),
    [-side, -side, 27, 0, 0, 0, side, side, 27],
    1e-9,
  );
  expect(points.map(({ kind }) => kind)).toEqual(['saddle focus', 'saddle', 'saddle focus']);
  const root = Math.sqrt(1201);
  expectNear(
    points[1].eigenvalues.map(({ re }) => re),
    [(root - 11) / 2, -8 / 3, (-root - 11) / 2],
    1e-7,
  );
});

test('keeps to a box, and finds a double root once', () => {
  expectNear(
    fixedPoints(scalar(Math.sin), { box: [[-1, 7]] }).map(({ state }) => state[0] / Math.PI),
    [0, 1, 2],
    1e-9,
  );
  expect(fixedPoints(scalar((x) => (x - 2) ** 2))).toHaveLength(1);
  expect(fixedPoints(scalar((x) => 1 + x * x))).toEqual([]);
});

test('works in small units that the scale declares', () => {
  const points = fixedPoints({ ...scalar((x) => x * (2e-9 - x)), start: [1e-9], scale: [1e-9] });
  expectNear(
    points.map(({ state }) => state[0] * 1e9),
    [0, 2],
    1e-8,
  );
});

test('refuses a forced system, and a field that is never finite', () => {
  expect(fixedPoints(duffing)).toHaveLength(3);
  expectFailure(() => fixedPoints(duffing, { mu: { gamma: 0.1 } }), 'invalid', /depends on time/);
  expectFailure(() => fixedPoints(defineSystem({ states: ['x'], rhs() {} })), 'notFinite', /must write every element/);
  expectFailure(() => defineSystem({ states: [], rhs() {} }), 'invalid', /a list of names/);
});
