import { defineProblem } from '../problem.js';

// Each starts at (x0, y0, z0) times `amplitude`, and is solved adaptively, so that dt only spaces the samples.
const ACCURACY = { rtol: 1e-11, atol: 1e-11 };

/** The damped, forced oscillator ẋ = y, ẏ = −gamma·y − omega0·x + F·cos(omega·t). Its own frequency is √omega0. */
export const oscillator = defineProblem({
  name: 'oscillator',
  parameters: {
    gamma: { range: [0, 0.1], default: 0.01 },
    omega0: { range: [0.5, 1.5], default: 1 },
    F: { range: [0, 0.01], default: 0 },
    omega: { range: [0.5, 1.5], default: 1 },
  },
  settings: { x0: 1, y0: 0, amplitude: 1 },
  channels: ['x', 'y'],
  initial: ({ x0, y0, amplitude }) => [amplitude * x0, amplitude * y0],
  equation: {
    rhs(t, u, du, { gamma, omega0, F, omega }) {
      du[0] = u[1];
      du[1] = -gamma * u[1] - omega0 * u[0] + F * Math.cos(omega * t);
    },
  },
  time: { dt: 0.05, T: 300, ...ACCURACY },
});

/** Duffing's two wells, ẋ = y, ẏ = −delta·y − alpha·x − beta·x³ + gamma·cos(omega·t). Chaos starts near gamma = 0.3. */
export const duffing = defineProblem({
  name: 'duffing',
  parameters: {
    delta: { range: [0.1, 0.5], default: 0.3 },
    alpha: { range: [-1.5, -0.5], default: -1 },
    beta: { range: [0.5, 1.5], default: 1 },
    gamma: { range: [0, 0.6], default: 0 },
    omega: { range: [1, 1.4], default: 1.2 },
  },
  settings: { x0: 2, y0: 2, amplitude: 1 },
  channels: ['x', 'y'],
  initial: ({ x0, y0, amplitude }) => [amplitude * x0, amplitude * y0],
  equation: {
    rhs(t, u, du, { delta, alpha, beta, gamma, omega }) {
      const x = u[0];
      du[0] = u[1];
      du[1] = -delta * u[1] - alpha * x - beta * x * x * x + gamma * Math.cos(omega * t);
    },
  },
  time: { dt: 0.01, T: 40, ...ACCURACY },
});

/** Lorenz's ẋ = sigma·(y − x), ẏ = x·(rho − z) − y, ż = x·y − beta·z. The defaults give the butterfly. */
export const lorenz = defineProblem({
  name: 'lorenz',
  parameters: {
    sigma: { range: [5, 15], default: 10 },
    rho: { range: [0, 30], default: 28 },
    beta: { range: [2, 4], default: 8 / 3 },
  },
  settings: { x0: -8, y0: 7, z0: 27, amplitude: 1 },
  channels: ['x', 'y', 'z'],
  initial: ({ x0, y0, z0, amplitude }) => [amplitude * x0, amplitude * y0, amplitude * z0],
  equation: {
    rhs(_t, u, du, { sigma, rho, beta }) {
      du[0] = sigma * (u[1] - u[0]);
      du[1] = u[0] * (rho - u[2]) - u[1];
      du[2] = u[0] * u[1] - beta * u[2];
    },
  },
  time: { dt: 0.01, T: 50, ...ACCURACY },
});

/** Rössler's ẋ = −y − z, ẏ = x + a·y, ż = b + z·(x − c). The defaults are chaotic. */
export const rossler = defineProblem({
  name: 'rossler',
  parameters: {
    a: { range: [0.1, 0.3], default: 0.2 },
    b: { range: [0.1, 2], default: 0.2 },
    c: { range: [2, 6], default: 5.7 },
  },
  settings: { x0: 1, y0: -6, z0: 0.03, amplitude: 1 },
  channels: ['x', 'y', 'z'],
  initial: ({ x0, y0, z0, amplitude }) => [amplitude * x0, amplitude * y0, amplitude * z0],
  equation: {
    rhs(_t, u, du, { a, b, c }) {
      du[0] = -u[1] - u[2];
      du[1] = u[0] + a * u[1];
      du[2] = b + u[2] * (u[0] - c);
    },
  },
  time: { dt: 0.05, T: 250, ...ACCURACY },
});
