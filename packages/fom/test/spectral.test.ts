import { expect, test } from '@jest/globals';
import { defineProblem, kuramoto, periodicEquation, rk4, simulate } from '@pnode/fom';
import type { PeriodicEquation, TimeDefinition } from '@pnode/fom';

type Exact = (x: number, t: number) => number;

/** The largest error at the end of a run on [0, 2π·laps). */
function errorOf(terms: PeriodicEquation, exact: Exact, cells: number, time: TimeDefinition, laps = 1): number {
  const to = 2 * Math.PI * laps;
  const grid = { x: { from: 0, to, cells, nodes: 'from' as const } };
  const { u, t } = simulate(
    defineProblem({ channels: ['u'], grid, initial: (x) => exact(x, 0), equation: periodicEquation(terms), time }),
  );
  return Math.max(...u.slice(-cells).map((value, j) => Math.abs(value - exact((j * to) / cells, t.at(-1)!))));
}

const flux = (u: number) => (u * u) / 2;

// Cole and Hopf's solution of u_t + u·u_x = u_xx/2.
const burgers = { flux, linear: (k: number) => (-k * k) / 2 };
const coleHopf: Exact = (x, t) => Math.sin(x) / (1.5 * Math.exp(t / 2) + Math.cos(x));

test('the linear part is exact at any step, with dispersion', () => {
  const exact: Exact = (x, t) => Math.exp(-0.09 * t) * Math.sin(3 * x + 27 * t);
  expect(errorOf({ linear: (k) => [-0.01 * k * k, k ** 3] }, exact, 16, { dt: 2, steps: 1 })).toBeLessThan(1e-13);
});

test('the order in time is four on a manufactured solution with complex weights', () => {
  const exact: Exact = (x, t) => Math.sin(x - 2 * t);
  const reaction = (u: number, x: number, t: number) => (exact(x, t) - 3) * Math.cos(x - 2 * t) + exact(x, t) - u;
  const error = (steps: number) => errorOf({ flux, linear: (k) => [0, k ** 3], reaction }, exact, 8, { T: 1, steps });
  expect(Math.log2(error(128) / error(256))).toBeCloseTo(4, 1);
});

test('the error in space falls faster than any power', () => {
  const errors = [8, 16, 32].map((cells) => errorOf(burgers, coleHopf, cells, { T: 0.5, steps: 500 }));
  expect(errors[2] / errors[1]).toBeLessThan((errors[1] / errors[0]) ** 1.5);
  expect(errors[2]).toBeLessThan(1e-6);
});

test('a soliton keeps its shape and speed', () => {
  const soliton: Exact = (x, t) => 3 / Math.cosh((x - 30 - t) / 2) ** 2;
  expect(errorOf({ flux, linear: (k) => [0, k ** 3] }, soliton, 256, { dt: 0.005, T: 2 }, 10)).toBeLessThan(1e-8);
});

test.each([{ method: rk4 }, { rtol: 1e-10 }])('other time steps serve too', (stepping) => {
  expect(errorOf(burgers, coleHopf, 64, { T: 0.5, steps: 500, ...stepping })).toBeLessThan(1e-8);
});

test('dealiasing keeps a product from folding back', () => {
  // cos²(5x) has the mode 10, which 16 points cannot tell from 6.
  const error = (dealias: boolean) =>
    errorOf({ flux, linear: () => 0, dealias }, (x) => Math.cos(5 * x), 16, { dt: 0.01, steps: 1 });
  expect(error(true)).toBeLessThan(1e-14);
  expect(error(false)).toBeGreaterThan(0.01);
});

test('n and keep set the nodes that are solved and stored', () => {
  const [all, some] = [64, 16].map((keep) => simulate(kuramoto, { n: 64, keep, nt: 2 }));
  expect(some.shape).toEqual([2, 16, 1]);
  expect(some.u).toEqual(all.u.filter((_, i) => i % 4 === 0));
  expect(() => simulate(kuramoto, { keep: 60 })).toThrow('keep is 60; expected a divisor of the 512 points');
  expect(() => simulate(kuramoto, { n: 192 })).toThrow('expected a power of two');
});
