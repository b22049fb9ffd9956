import { describe, expect, test } from '@jest/globals';
import { periodDoublings, periodicOrbit, withForcing, type System } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { circle, duffing, linear, lorenz, rossler } from '../systems.js';

describe('periodicOrbit', () => {
  test('has the exact period and multiplier of a circle', () => {
    const { period, multipliers, states, stable } = periodicOrbit(circle, { mu: { a: 0.25 } });
    expectNear([period, ...multipliers.map(({ re }) => re)], [Math.PI, Math.exp(-Math.PI / 2)], 1e-8);
    expectNear(
      states.map((x) => Math.hypot(...x)),
      states.map(() => 0.5),
      1e-8,
    );
    expect(stable).toBe(true);
  });

  test('reaches a cycle that repels, from a guess', () => {
    const reversed: System = {
      ...circle,
      rhs(t, x, dx, mu) {
        circle.rhs(t, x, dx, mu);
        dx.set([-dx[0], -dx[1]]);
      },
    };
    const { multipliers, stable } = periodicOrbit(reversed, { mu: { a: 0.25 }, start: [0.48, 0], period: 3 });
    expect(multipliers[0].re).toBeCloseTo(Math.exp(Math.PI / 2), 6);
    expect(stable).toBe(false);
  });

  test('keeps every multiplier of a forced system', () => {
    const { state, multipliers } = periodicOrbit(withForcing(linear([[-1]]), { state: 0, force: 1 }));
    expectNear([...state, ...multipliers.map(({ re }) => re)], [0.5, Math.exp(-2 * Math.PI)], 1e-8);
  });

  test("finds Duffing's orbit of five periods, whose multipliers obey Liouville's formula", () => {
    const { period, multipliers } = periodicOrbit(duffing, { mu: { gamma: 0.37 } });
    expect(period).toBeCloseTo((10 * Math.PI) / 1.2, 10);
    expect(Math.log(multipliers[0].re * multipliers[1].re)).toBeCloseTo(-0.3 * period, 5);
  });

  test("finds the shortest orbit inside Lorenz's attractor", () => {
    const { period, multipliers } = periodicOrbit(lorenz);
    expectNear([period, multipliers[0].re], [1.55865, 4.71295], 1e-5);
  });

  test('does not take a point of rest for an orbit', () => {
    expectFailure(() => periodicOrbit(lorenz, { mu: { rho: 10 }, transient: 5 }), 'notFound', /no periodic orbit/);
  });
});

describe('periodDoublings', () => {
  const doublingsOf = (...args: Parameters<typeof periodDoublings>) =>
    periodDoublings(...args).doublings.map(({ parameter }) => parameter);

  test('locates the exact doubling of a twisted cycle', () => {
    // Across the unit circle, one direction grows at the rate p and the other decays; they turn by π in a lap.
    const twisted: System = {
      states: ['x', 'y', 'z'],
      parameters: { p: 0 },
      start: [1.1, 0, 0],
      rhs(_, [x, y, z], dx, { p }) {
        const r = Math.hypot(x, y);
        const [u, cos, sin] = [r - 1, x / r, y / r];
        const [even, odd] = [(p - 1) / 2 - 10 * (u * u + z * z), (p + 1) / 2];
        const du = even * u + odd * (cos * u + sin * z) - z / 2;
        dx.set([du * cos - y, du * sin + x, even * z + odd * (sin * u - cos * z) + u / 2]);
      },
    };
    const { doublings, end, path } = periodDoublings(twisted, { parameter: 'p', range: [-0.13, 0.1] });
    expect(doublings).toMatchObject([{ parameter: expect.closeTo(0, 6), period: expect.closeTo(2 * Math.PI, 6) }]);
    expect([end, path.at(-1)?.period]).toEqual(['range', expect.closeTo(4 * Math.PI, 6)]);
  });

  test("locates Duffing's three", () => {
    expectNear(doublingsOf(duffing, { parameter: 'gamma', range: [0, 0.6] }), [0.26558, 0.28669, 0.29109], 1e-5);
  });

  test("goes down a range and past a broken symmetry, to Lorenz's doubling near 229.4", () => {
    expectNear(doublingsOf(lorenz, { parameter: 'rho', range: [330, 200], count: 1 }), [229.41], 0.01);
  });

  test('needs a periodic start', () => {
    expectFailure(
      () => periodDoublings(rossler, { parameter: 'c', range: [5.7, 6] }),
      'notFound',
      /does not settle.*c = 5.7/,
    );
  });
});
