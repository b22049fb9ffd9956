import { describe, expect, test } from '@jest/globals';
import { SolveError } from '@pnode/ode/float64';
import { kaplanYorke, lyapunovSpectrum, pairSeparation, type System } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { circle, duffing, fittedLorenz, linear, lorenz, scalar } from '../systems.js';

describe('lyapunovSpectrum', () => {
  test('of a linear system is the real parts of its eigenvalues', () => {
    const system = linear([
      [-3, 5, 1],
      [0, -1, 2],
      [0, 0, 0.25],
    ]);
    const found = lyapunovSpectrum(system, { start: [0, 0, 0], transient: 20, duration: 20 });
    expectNear(found.exponents, [0.25, -1, -3], 1e-5);
    expect(found.kaplanYorke).toBeCloseTo(1.25, 5);
  });

  test('of a kinked system takes fewer evaluations if it says that it is one', () => {
    // The first state's rate is 0 or −2, each for half of the time.
    let evaluations = 0;
    const switched: System = {
      states: ['x', 'angle'],
      parameters: {},
      start: [0, 0],
      rhs(_, [x, angle], dx) {
        evaluations++;
        dx.set([Math.abs(Math.sin(angle) + x) - x - Math.abs(Math.sin(angle)), 1]);
      },
      jacobian(_, [x, angle], out) {
        out[0] = Math.sign(Math.sin(angle) + x) - 1;
      },
    };
    const [unsaid, said] = [false, true].map((kinked) => {
      evaluations = 0;
      const { exponents } = lyapunovSpectrum(
        { ...switched, kinked },
        { transient: 8 * Math.PI, duration: 8 * Math.PI },
      );
      expectNear(exponents, [0, -1], 0.01);
      return evaluations;
    });
    expect(said).toBeLessThan(unsaid / 2);
  });

  test('finds the largest exponent when the first axis is invariant', () => {
    expectNear(
      lyapunovSpectrum(
        linear([
          [-2, 0],
          [0, -1],
        ]),
        { count: 1, transient: 20, duration: 10 },
      ).exponents,
      [-1],
      1e-5,
    );
  });

  test('of a limit cycle is 0 and its rate of attraction, with the dimension 1', () => {
    const found = lyapunovSpectrum(circle, { mu: { a: 1.5 }, duration: 100 });
    expectNear(found.exponents, [0, -3], 1e-4);
    expect(found.kaplanYorke).toBe(1);
  });

  test('uses a Jacobian that is given, in units of the scale', () => {
    let calls = 0;
    const system: System = {
      ...linear([
        [-1, 1000],
        [0.001, -1],
      ]),
      scale: [1000, 1],
      jacobian(_t, _x, out) {
        calls++;
        out.set([-1, 1000, 0.001, -1]);
      },
    };
    expectNear(lyapunovSpectrum(system, { transient: 20, duration: 20 }).exponents, [0, -2], 1e-5);
    expect(calls).toBeGreaterThan(100);
  });

  test("meets Lorenz's known exponents by default", () => {
    const found = lyapunovSpectrum(lorenz);
    expectNear(found.exponents, [0.9056, 0, -14.5723], 0.01);
    expect(found.kaplanYorke).toBeCloseTo(2.062, 2);
    expect(found.standardErrors[0]).toBeLessThan(0.01);
    expect(found.history.exponents.at(-1)).toEqual(found.exponents);
  });

  test.each([
    [0.3, 0.07],
    [0.32, 0.13],
    [0.5, 0.11],
  ])("meets Duffing's at a force of %f", (gamma, largest) => {
    expectNear(lyapunovSpectrum(duffing, { mu: { gamma }, duration: 8000 }).exponents, [largest, -0.3 - largest], 0.02);
  });

  test.each([1e-6, 1e6])('has defaults that suit a clock %f times as fast', (rate) => {
    const { exponents } = lyapunovSpectrum(
      linear([
        [-rate, 0],
        [0, -2 * rate],
      ]),
    );
    expectNear(
      exponents.map((value) => value / rate),
      [-1, -2],
      1e-4,
    );
  });

  test('shortens its defaults for a stiff system', () => {
    const { exponents } = lyapunovSpectrum(
      linear([
        [-1, 1],
        [0, -1e4],
      ]),
    );
    expectNear([exponents[0], exponents[1] / 1e4], [-1, -1], 1e-4);
  });

  test('says when a learned system leaves its data', () => {
    const at = (rho: number) =>
      lyapunovSpectrum(fittedLorenz(0), { mu: { rho }, transient: 20, duration: 5 }).extrapolated;
    expect([at(10), at(28)]).toEqual([false, true]);
  });

  test('fails with a typed error', () => {
    expect(() => lyapunovSpectrum(scalar((x) => x * x))).toThrow(SolveError);
    expect(() => lyapunovSpectrum(lorenz, { duratoin: 1 } as object)).toThrow(/no option "duratoin"/);
    expectFailure(
      () => lyapunovSpectrum(lorenz, { count: 4 }),
      'invalid',
      /count is 4; expected a whole number from 1 to 3/,
    );
    expectFailure(() => lyapunovSpectrum(lorenz, { start: [1, NaN, 0] }), 'invalid', /start is \[1, NaN, 0\].*x, y, z/);
    expectFailure(() => lyapunovSpectrum(lorenz, { mu: { r: 1 } }), 'invalid', /no parameter "r".*sigma, rho, beta/);
    expectFailure(
      () => lyapunovSpectrum(fittedLorenz(0), { mu: { sigma: 9 } }),
      'unvaried',
      /never varied "sigma": it was always 10/,
    );
  });
});

test('kaplanYorke interpolates to where the sum of the exponents vanishes', () => {
  expect(
    [
      [-1, -2],
      [0, -1],
      [-4, 1, 0],
      [1, -0.5],
    ].map(kaplanYorke),
  ).toEqual([0, 1, 2.25, 2]);
});

describe('pairSeparation', () => {
  test('gives the slowest decay of a linear system', () => {
    expect(
      pairSeparation(
        linear([
          [-1, 0],
          [0, -3],
        ]),
        { pairs: 10 },
      ).exponent,
    ).toBeCloseTo(-1, 2);
  });

  test("gives Lorenz's largest exponent, from the curve before it saturates", () => {
    const { exponent, standardError, fit, t } = pairSeparation(lorenz, { duration: 25 });
    expectNear([exponent], [0.906], 0.02);
    expect(standardError).toBeLessThan(0.01);
    expect(fit.to).toBeLessThan(0.7 * t[t.length - 1]);
  });

  test('keeps the phase of a forcing', () => {
    expectNear([pairSeparation(duffing, { mu: { gamma: 0.32 }, pairs: 100 }).exponent], [0.13], 0.02);
  });

  test('refuses pairs that start far apart', () => {
    expectFailure(() => pairSeparation(circle, { separation: 0.1, pairs: 2 }), 'notFound', /saturates/);
  });
});
