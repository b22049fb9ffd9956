import type { Values } from '../equation.js';
import { defineProblem } from '../problem.js';
import { periodicEquation } from '../spectral/periodic-equation.js';

// After Lopez Garcia and Rivero Jimenez, "Phase space learning with neural networks". Each is solved on `n` nodes, of
// which a run stores `keep`, and `amplitude` multiplies its initial state.
const settings = { n: 512, keep: 64 };
const ring = { cells: ({ n }: Values<'n'>) => n, keep: ({ keep }: Values<'keep'>) => keep, nodes: 'from' } as const;
const amplitude = { range: [0.5, 1.5], default: 1 } as const;
const flux = (u: number) => (u * u) / 2;
const kdv = periodicEquation({ flux, linear: (k) => [0, k ** 3] });

/** u_t + u·u_x = nu·u_xx on [−8, 8): a bump steepens into a front, and decays. */
export const viscousBurgers = defineProblem({
  name: 'viscous-burgers',
  parameters: { nu: { range: [0.05, 0.5], default: 0.1 }, amplitude },
  settings,
  channels: ['u'],
  grid: { x: { from: -8, to: 8, ...ring } },
  initial: (x, mu) => mu.amplitude * Math.exp(-((x + 2) ** 2)),
  equation: periodicEquation({ flux, linear: (k, { nu }) => -nu * k * k }),
  time: { dt: 0.01, T: 70, every: 5 },
});

/** Korteweg–de Vries, u_t + u·u_x + u_xxx = 0 on [−10, 10), from a bump that is nearly one soliton. */
export const kdvSingle = defineProblem({
  name: 'kdv-single',
  parameters: { amplitude },
  settings,
  channels: ['u'],
  grid: { x: { from: -10, to: 10, ...ring } },
  initial: (x, mu) =>
    mu.amplitude * [-2, -1, 0, 1, 2].reduce((sum, lap) => sum + Math.exp(-((x - 7 + 20 * lap) ** 2) / 10), 0),
  equation: kdv,
  time: { dt: 0.01, T: 250, every: 10 },
});

/** Korteweg–de Vries on [−20, 20), from a sine that breaks into solitons and nearly recurs. */
export const kdvMulti = defineProblem({
  name: 'kdv-multi',
  parameters: { amplitude },
  settings,
  channels: ['u'],
  grid: { x: { from: -20, to: 20, ...ring } },
  initial: (x, mu) => mu.amplitude * Math.sin((Math.PI * x) / 20),
  equation: kdv,
  time: { dt: 0.01, T: 300, every: 10 },
});

/** Kuramoto–Sivashinsky, u_t + u·u_x + u_xx + u_xxxx = 0 on [0, L). It is chaotic at L = 22 and at L = 50. */
export const kuramoto = defineProblem({
  name: 'kuramoto',
  parameters: { L: { range: [22, 50], default: 22 }, amplitude },
  settings,
  channels: ['u'],
  grid: { x: { from: 0, to: ({ L }) => L, ...ring } },
  initial: (x, mu) => mu.amplitude * Math.cos(x / 8) * (1 + Math.sin(x / 8)),
  equation: periodicEquation({ flux, linear: (k) => k ** 2 - k ** 4 }),
  time: { dt: 0.05, T: 250, every: 2 },
});
