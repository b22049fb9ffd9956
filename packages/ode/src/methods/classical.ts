import type { Tableau } from '@pnode/engine';

/** The forward Euler method, of order 1. Fixed steps only. */
export const euler: Tableau = { name: 'euler', order: 1, c: [0], a: [[]], b: [1] };

/** The explicit midpoint rule, of order 2, with Euler's method as its error estimate. */
export const midpoint: Tableau = {
  name: 'midpoint',
  order: 2,
  c: [0, 1 / 2],
  a: [[], [1 / 2]],
  b: [0, 1],
  error: { weights: [-1, 1], order: 1 },
};

/** Heun's method (the explicit trapezoidal rule), of order 2, with Euler's method as its error estimate. */
export const heun: Tableau = {
  name: 'heun',
  order: 2,
  c: [0, 1],
  a: [[], [1]],
  b: [1 / 2, 1 / 2],
  error: { weights: [-1 / 2, 1 / 2], order: 1 },
};

/** The classical Runge–Kutta method, of order 4. Fixed steps only. */
export const rk4: Tableau = {
  name: 'rk4',
  order: 4,
  c: [0, 1 / 2, 1 / 2, 1],
  a: [[], [1 / 2], [0, 1 / 2], [0, 0, 1]],
  b: [1 / 6, 1 / 3, 1 / 3, 1 / 6],
};
