import { defineSystem, type System } from '../src/index.js';

export const lorenz = defineSystem({
  states: ['x', 'y', 'z'],
  parameters: { sigma: 10, rho: 28, beta: 8 / 3 },
  start: [-8, 7, 27],
  rhs(_, u, du, { sigma, rho, beta }) {
    du[0] = sigma * (u[1] - u[0]);
    du[1] = u[0] * (rho - u[2]) - u[1];
    du[2] = u[0] * u[1] - beta * u[2];
  },
});

export const LORENZ_HOPF = 470 / 19;

/** Lorenz as a fit might leave it: with the extent of its data, and a constant error in the second equation. */
export const fittedLorenz = (error: number): System => ({
  ...lorenz,
  support: {
    states: [
      [-18, 18],
      [-24, 24],
      [0, 40],
    ],
    parameters: { rho: [1, 20], sigma: [10, 10], beta: [8 / 3, 8 / 3] },
  },
  rhs(t, u, du, mu) {
    lorenz.rhs(t, u, du, mu);
    du[1] += error;
  },
});

/** ẋ = A·x */
export const linear = (rows: number[][]): System =>
  defineSystem({
    states: rows.map((_, i) => `x${i}`),
    start: rows.map(() => 1),
    rhs: (_, x, dx) => rows.forEach((row, i) => (dx[i] = row.reduce((sum, a, j) => sum + a * x[j], 0))),
  });

/** ẋ = f(x, p) */
export const scalar = (f: (x: number, p: number) => number): System =>
  defineSystem({ states: ['x'], parameters: { p: 0 }, start: [1], rhs: (_, x, dx, { p }) => (dx[0] = f(x[0], p)) });

/** ṙ = r(a − r²), θ̇ = ω: for a > 0, a cycle of radius √a that attracts at the rate 2a. */
export const circle = defineSystem({
  states: ['x', 'y'],
  parameters: { a: 1, omega: 2 },
  start: [0.5, 0],
  rhs(_, u, du, { a, omega }) {
    const growth = a - u[0] * u[0] - u[1] * u[1];
    du[0] = growth * u[0] - omega * u[1];
    du[1] = growth * u[1] + omega * u[0];
  },
});

export const duffing = defineSystem({
  states: ['x', 'y'],
  parameters: { gamma: 0 },
  start: [1, 0],
  period: (2 * Math.PI) / 1.2,
  rhs(t, u, du, { gamma }) {
    du[0] = u[1];
    du[1] = -0.3 * u[1] + u[0] - u[0] * u[0] * u[0] + gamma * Math.cos(1.2 * t);
  },
});

export const rossler = defineSystem({
  states: ['x', 'y', 'z'],
  parameters: { c: 5.7 },
  start: [1, -6, 0.03],
  rhs(_, u, du, { c }) {
    du[0] = -u[1] - u[2];
    du[1] = u[0] + 0.2 * u[1];
    du[2] = 0.2 + u[2] * (u[0] - c);
  },
});

/** ẍ + 0.01·ẋ + x = 0 */
export const oscillator = linear([
  [0, 1],
  [-1, -0.01],
]);
