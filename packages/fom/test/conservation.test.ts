import { describe, expect, test } from '@jest/globals';
import { backwardEuler, bdf2, conservationLaw, defineProblem, godunov, heun, rk4, simulate } from '@pnode/fom';
import type { CellValue, Discretisation, NumericalFlux, Run, TimeDefinition, Values } from '@pnode/fom';
import fc from 'fast-check';

const TAU = 2 * Math.PI;
const burgersFlux = (w: number) => (w * w) / 2;
const sum = (values: Float64Array) => values.reduce((total, value) => total + value, 0);

/** A run on [0, 1]. */
function run(equation: Discretisation, initial: (x: number) => CellValue, cells: number, time: TimeDefinition): Run {
  const channels = typeof initial(0) === 'number' ? ['w'] : ['p', 'q'];
  return simulate(defineProblem({ channels, grid: { x: { from: 0, to: 1, cells } }, initial, equation, time }));
}

/** The mean distance of the last snapshot's first channel from `exact`. */
function meanError({ u, shape: [, cells, channels] }: Run, exact: (x: number) => number): number {
  const last = u.slice(-cells * channels).filter((_, i) => i % channels === 0);
  return sum(last.map((w, i) => Math.abs(w - exact((i + 0.5) / cells)))) / cells;
}

const orderOf = (errorAt: (cells: number) => number) => Math.log2(errorAt(128) / errorAt(256));

describe("Godunov's flux", () => {
  test.each<[string, (w: number) => number, number[]]>([
    ['convex', burgersFlux, [0]],
    ['concave', (w) => w * (1 - w), [0.5]],
    ['leftward', (w) => -2 * w, []],
    ['cubic', (w) => w ** 3 - 3 * w, [-1, 1]],
    ['wavy', (w) => Math.cos(Math.PI * w), [-4, -3, -2, -1, 0, 1, 2, 3, 4]],
    ['cornered', (w) => Math.abs(w - 0.3), [0.3]],
    ['flat-bottomed', (w) => Math.max(Math.abs(w), 2), [-2, 2]],
  ])('of a %s flux is its extreme between the states', (_, flux, extrema) => {
    const state = fc.oneof(
      fc.double({ min: -4, max: 4, noNaN: true }),
      fc.integer({ min: -400, max: 400 }).map((n) => n / 100),
    );
    const property = fc.property(fc.array(fc.tuple(state, state), { minLength: 5 }), (faces) => {
      const throughFace = godunov(flux);
      for (const [left, right] of faces) {
        const between = extrema.filter((w) => w >= Math.min(left, right) && w <= Math.max(left, right));
        const exact = (left <= right ? Math.min : Math.max)(...[left, right, ...between].map(flux));
        expect(throughFace(left, right)).toBeCloseTo(exact, 13);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('may be undefined beyond the states', () => {
    const throughFace = godunov((w) => Math.sqrt(w) - w);
    expect(throughFace(1, 0)).toBeCloseTo(0.25, 14);
  });
});

describe('Riemann problems reach the entropy solution', () => {
  const clamp = (w: number) => Math.max(-1, Math.min(1, w));
  describe.each([heun, backwardEuler].map((method) => [method.name, method] as const))('with %s', (_, method) => {
    test.each<[string, (w: number) => number, number, number, (speed: number) => number]>([
      ['a fan through the sonic point', burgersFlux, -1, 1, clamp],
      ['a shock that moves left', burgersFlux, 0, -2, (speed) => (speed < -1 ? 0 : -2)],
      // The shock from 1 to −½ is tangent to f, at speed ¼; the fan w = −√speed follows it.
      ['a shock joined to a fan', (w) => w ** 3 / 3, 1, -1, (speed) => (speed < 0.25 ? 1 : clamp(-Math.sqrt(speed)))],
    ])('%s', (_name, flux, left, right, exact) => {
      const time = { T: 0.25, steps: 250, method };
      const found = run(conservationLaw({ flux }), (x) => (x < 0.5 ? left : right), 400, time);
      expect(meanError(found, (x) => exact((x - 0.5) / 0.25))).toBeLessThan(0.015);
    });
  });
});

describe('order on a manufactured solution', () => {
  // Burgers with a decay of −w, about a mean flow in either direction or none.
  const manufactured = (mean: number) => {
    const exact = (x: number, t: number) => mean + 0.5 * Math.sin(TAU * (x - t));
    const slope = (x: number, t: number) => 0.5 * TAU * Math.cos(TAU * (x - t));
    const source = (x: number, t: number) => (exact(x, t) - 1) * slope(x, t) + exact(x, t);
    return { exact, terms: { flux: burgersFlux, source, reaction: (w: number) => -w } };
  };
  const orderWith = (equation: Discretisation, mean: number, method: TimeDefinition['method']) => {
    const { exact } = manufactured(mean);
    return orderOf((cells) => {
      const found = run(equation, (x) => exact(x, 0), cells, { T: 0.125, steps: cells / 2, method });
      return meanError(found, (x) => exact(x, 0.125));
    });
  };

  test.each([
    ['left', 2],
    ['right', -2],
  ])('is one with an inflow at the %s', (end, mean) => {
    const { exact, terms } = manufactured(mean);
    const equation = conservationLaw({ ...terms, [end]: (t: number) => exact(0, t) });
    expect(orderWith(equation, mean, backwardEuler)).toBeCloseTo(1, 1);
  });

  test('is one on a ring where the wind changes direction', () => {
    expect(orderWith(conservationLaw({ ...manufactured(0).terms, periodic: true }), 0, rk4)).toBeCloseTo(1, 1);
  });

  test('is two with a central flux and BDF2', () => {
    const central: NumericalFlux = (flux) => (left, right) => (flux(left) + flux(right)) / 2;
    const equation = conservationLaw({ ...manufactured(2).terms, periodic: true, numericalFlux: central });
    expect(orderWith(equation, 2, bdf2)).toBeCloseTo(2, 1);
  });
});

describe('conservation to round-off', () => {
  test.each([rk4, backwardEuler, bdf2].map((method) => [method.name, method] as const))(
    'holds on a ring through shocks with %s',
    (_, method) => {
      const equation = conservationLaw({ flux: (w) => w ** 3 - w, periodic: true });
      for (const cells of [1, 2, 3, 63, 64]) {
        const { u } = run(equation, (x) => 0.2 + Math.sin(TAU * x), cells, { dt: 0.003, steps: 200, method });
        expect(sum(u.slice(-cells)) / cells).toBeCloseTo(sum(u.slice(0, cells)) / cells, 14);
      }
    },
  );

  test('balances what crosses the ends and what the source adds', () => {
    const equation = conservationLaw({ flux: burgersFlux, left: () => 3, source: () => 0.5 });
    const { u, t } = run(equation, () => 1, 50, { dt: 0.02, steps: 40, method: backwardEuler, tolerance: 1e-14 });
    const outflow = sum(t.map((_, n) => (n === 0 ? 0 : 0.02 * burgersFlux(u[50 * n + 49]))));
    expect(sum(u.slice(-50)) / 50).toBeCloseTo(1 + 0.8 * (4.5 + 0.5) - outflow, 13);
  });
});

describe('a system', () => {
  // Sound, p_t + q_x = 0 and q_t + p_x = 0, whose waves both have speed 1.
  const flux = ([p, q]: readonly number[]) => [q, p];
  const upwind: NumericalFlux<readonly number[]> = (f) => (left, right) =>
    f(left).map((value, c) => (value + f(right)[c] - (right[c] - left[c])) / 2);
  const wall = (_t: number, _mu: Values, [p, q]: readonly number[]) => [p, -q];

  test.each([
    ['on a ring', { periodic: true }],
    ['between walls', { left: wall, right: wall }],
  ])('carries a standing wave %s', (_, ends) => {
    const equation = conservationLaw({ flux, numericalFlux: upwind, ...ends });
    const order = orderOf((cells) => {
      const found = run(equation, (x) => [Math.cos(TAU * x), 0], cells, { T: 0.1, steps: cells / 8, method: bdf2 });
      return meanError(found, (x) => Math.cos(TAU * x) * Math.cos(TAU * 0.1));
    });
    expect(order).toBeCloseTo(1, 1);
  });

  test('needs a numerical flux', () => {
    const time = { dt: 0.1, steps: 1, method: rk4 };
    expect(() => run(conservationLaw({ flux }), () => [0, 0], 4, time)).toThrow('Give a numericalFlux');
  });
});

test.each<[object, string]>([
  [{ sorce: () => 0 }, 'no option "sorce"'],
  [{ flux: undefined }, 'flux is undefined; expected a function'],
  [{ left: 4 }, 'left is 4; expected (t, mu) =>'],
  [{ periodic: true, right: 'outflow' }, 'a periodic law has no right end'],
  [{ left: () => undefined }, 'left returned undefined; expected a number'],
])('the mistake %j is named', (mistake, message) => {
  const time = { dt: 0.1, steps: 1, method: rk4 };
  expect(() => run(conservationLaw({ flux: burgersFlux, ...mistake }), () => 1, 4, time)).toThrow(message);
});
