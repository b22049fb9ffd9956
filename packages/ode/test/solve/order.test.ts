import { expect, test } from '@jest/globals';
import * as ode from '../../src/float64.js';
import { system } from './problems.js';

// Nonlinear, coupled and time-dependent: a rotation whose radius obeys r′ = r(1 − r²)·cos t.
const exact = (t: number): number[] =>
  [Math.cos(t), Math.sin(t)].map((x) => x / Math.sqrt(1 + 3 * Math.exp(-2 * Math.sin(t))));
const rhs = system(([u, v], t) => {
  const growth = (1 - u * u - v * v) * Math.cos(t);
  return [growth * u - v, growth * v + u];
});
const distance = (y: number[], t: number): number => Math.hypot(...exact(t).map((value, i) => value - y[i]));

function expectSlope(error: (h: number) => number, h: number, expected: number): void {
  expect(Math.abs(Math.log2(error(h) / error(h / 2)) - expected)).toBeLessThan(0.3);
}

const METHODS = [
  { method: ode.euler, order: 1, interpolant: 1, h: 1 / 64 },
  { method: ode.midpoint, order: 2, interpolant: 2, h: 1 / 64 },
  { method: ode.heun, order: 2, interpolant: 2, h: 1 / 64 },
  { method: ode.bogackiShampine, order: 3, interpolant: 3, h: 1 / 64 },
  { method: ode.rk4, order: 4, interpolant: 3, h: 1 / 64 },
  { method: ode.dormandPrince, order: 5, interpolant: 4, h: 1 / 32 },
  { method: ode.tsitouras, order: 5, interpolant: 4, h: 1 / 32 },
  { method: ode.princeDormand8, order: 8, interpolant: 7, h: 1 / 8 },
  { method: ode.rodas5p, order: 5, interpolant: 4, h: 1 / 32 },
  { method: ode.backwardEuler, order: 1, interpolant: 1, h: 1 / 64 },
  { method: ode.bdf2, order: 2, interpolant: 1, h: 1 / 64 },
];

test.each(METHODS)('$method.name has order $order', ({ method, order, h }) => {
  expectSlope((dt) => distance(ode.solve(rhs, exact(0), [0, 8], { method, dt }).y[1], 8), h, order);
});

test.each(METHODS)('the interpolant of $method.name has order $interpolant', ({ method, interpolant, h }) => {
  const error = (dt: number): number => {
    const errors = [0, 1, 2, 3, 4, 5].flatMap((t) => {
      const { at } = ode.solve(rhs, exact(t), [t, t + dt], { method, dt, dense: true });
      return [0.2, 0.4, 0.6, 0.8].map((theta) => distance(at(t + theta * dt), t + theta * dt));
    });
    return Math.max(...errors);
  };
  // The error within one step has one power more than the order.
  expectSlope(error, method === ode.princeDormand8 ? 1 / 4 : h, interpolant + 1);
});
