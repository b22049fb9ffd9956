import { describe, expect, test } from '@jest/globals';
import {
  automatic,
  dormandPrince,
  princeDormand8,
  rodas5p,
  solve,
  type JacobianFunction,
  type Rhs,
} from '../../src/float64.js';
import { expectClose, failureOf, rober, scalar, system, vanDerPol } from './problems.js';

const hires = system(([a, b, c, d, e, f, g, h]) => [
  -1.71 * a + 0.43 * b + 8.32 * c + 0.0007,
  1.71 * a - 8.75 * b,
  -10.03 * c + 0.43 * d + 0.035 * e,
  8.32 * b + 1.71 * c - 1.12 * d,
  -1.745 * e + 0.43 * f + 0.43 * g,
  -280 * f * h + 0.69 * d + 1.71 * e - 0.43 * f + 0.69 * g,
  280 * f * h - 1.81 * g,
  -280 * f * h + 1.81 * g,
]);

/** The heat equation on `size` inner points, whose lowest mode decays at the returned rate. */
function heat(size: number): { rhs: Rhs; mode: number[]; rate: number } {
  const k = (size + 1) ** 2;
  return {
    rhs: (_, y, dy) => {
      for (let i = 0; i < size; i++) dy[i] = k * ((i ? y[i - 1] : 0) - 2 * y[i] + (i < size - 1 ? y[i + 1] : 0));
    },
    mode: Array.from({ length: size }, (_, i) => Math.sin((Math.PI * (i + 1)) / (size + 1))),
    rate: 4 * k * Math.sin(Math.PI / (2 * size + 2)) ** 2,
  };
}

// The end values are those of the Bari test set for IVP solvers.
describe.each([automatic, rodas5p])('$name', (method) => {
  const roberJacobian: JacobianFunction = (_, [, b, c], out) =>
    out.set([-0.04, 1e4 * c, 1e4 * b, 0.04, -1e4 * c - 6e7 * b, -1e4 * b, 0, 6e7 * b, 0]);

  test.each([undefined, roberJacobian])('solves ROBER (%#)', (jacobian) => {
    const { y, stats } = solve(rober, [1, 0, 0], [0, 1e11], {
      method,
      rtol: 1e-8,
      atol: [1e-16, 1e-22, 1e-16],
      jacobian,
    });
    expectClose(y[1], [2.083340149701255e-8, 8.333360770334713e-14, 0.999999979166505], 1e-6);
    expect(stats.steps).toBeLessThan(2000);
  });

  test.each([1e-3, 1e-6])('keeps ROBER stable at rtol %d and the default atol', (rtol) => {
    expectClose(solve(rober, [1, 0, 0], [0, 1e11], { method, rtol }).y[1], [2.0833e-8, 0, 0.9999999792], 1e-8, 1);
  });

  test('solves the Van der Pol oscillator', () => {
    const { y, stats } = solve(vanDerPol, [2, 0], [0, 2000], { method, rtol: 1e-8, atol: 1e-11 });
    expectClose(y[1], [1.706167732170469, -8.928097010248125e-4], 1e-6);
    expect(stats.steps).toBeLessThan(3000);
  });

  test('solves HIRES', () => {
    const { y, stats } = solve(hires, [1, 0, 0, 0, 0, 0, 0, 0.0057], [0, 321.8122], {
      method,
      rtol: 1e-8,
      atol: 1e-12,
    });
    const expected = [
      7.371312573325668e-4, 1.442485726316185e-4, 5.888729740967575e-5, 1.175651343283149e-3, 2.386356198831331e-3,
      6.238968252742796e-3, 2.849998395185769e-3, 2.850001604814231e-3,
    ];
    expectClose(y[1], expected, 1e-6);
    expect(stats.steps).toBeLessThan(2000);
  });

  test.each([1e3, 1e6, 1e10])('interpolates within tolerance between long steps at stiffness %d', (k) => {
    const times = Array.from({ length: 58 }, (_, i) => i * 0.35);
    const { y } = solve(
      scalar((y, t) => -k * (y - Math.cos(t)) - Math.sin(t)),
      [1],
      times,
      { method, atol: 1e-6 },
    );
    expectClose(y.flat(), times.map(Math.cos), 1e-5, 1);
  });

  test('solves a stiff problem in reverse time', () => {
    const { y, stats } = solve(
      scalar((y, t) => 1e6 * (y - Math.cos(t)) - Math.sin(t)),
      [0],
      [3, 0],
      { method },
    );
    expectClose(y[1], [1], 1e-5);
    expect(stats.steps).toBeLessThan(200);
  });

  test("estimates the Jacobian at the edge of the field's domain", () => {
    const saturated = system(([a, b], t) => [-1e5 * (a - Math.cos(t)) - Math.sin(t), Math.sqrt(1 - b)]);
    const { y, stats } = solve(saturated, [0, 1], [0, 3], { method });
    expectClose(y[1], [Math.cos(3), 1], 1e-5);
    expect(stats.steps).toBeLessThan(200);
  });

  test('uses a band to estimate the Jacobian in three evaluations', () => {
    const { rhs, mode, rate } = heat(2000);
    const { y, stats } = solve(rhs, mode, [0, 0.1], { method, band: { lower: 1, upper: 1 } });
    expectClose(
      y[1],
      mode.map((value) => value * Math.exp(-0.1 * rate)),
      1e-5,
    );
    expect(stats.evaluations).toBeLessThan(1000);
  });
});

test('the default leaves the stiff method when the stiffness has passed', () => {
  const fading = scalar((y, t) => -1e5 * Math.exp(-t) * (y - Math.cos(t)) - Math.sin(t));
  const { y, stats } = solve(fading, [1], [0, 200]);
  expectClose(y[1], [Math.cos(200)], 1e-4);
  expect(stats.switches).toBe(2);
  expect(stats.stiffSteps).toBeGreaterThan(0);
});

test.each([1e-3, 1e-6, 1e-10])('the default never forms a Jacobian for the Lorenz system at rtol %d', (rtol) => {
  const lorenz = system(([x, y, z]) => [10 * (y - x), x * (28 - z) - y, x * y - (8 / 3) * z]);
  expect(solve(lorenz, [1, 0, 0], [0, 50], { rtol }).stats.jacobians).toBe(0);
});

test('the default does not factor a large dense matrix to save a few explicit steps', () => {
  const { rhs, mode } = heat(1000);
  const { stats } = solve(rhs, mode, [0, 3e-4]);
  expect(stats.steps).toBeGreaterThan(100);
  expect(stats.jacobians).toBe(0);
});

test.each([dormandPrince, princeDormand8])('$name says whether stiffness used up its steps', (method) => {
  const stiff = failureOf(() => solve(vanDerPol, [2, 0], [0, 2000], { method, maxSteps: 500 }));
  expect(stiff.reason).toBe('stiff');
  expect(stiff.message).toContain('rodas5p');
  const long = failureOf(() =>
    solve(
      system(([x, v]) => [v, -x]),
      [2, 0],
      [0, 1e6],
      { method, maxSteps: 500 },
    ),
  );
  expect(long.reason).toBe('tooManySteps');
});
