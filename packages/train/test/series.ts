import { noise, range } from '@pnode/engine';
import { solve, type Rhs } from '@pnode/ode/float64';
import type { Run } from '../src/index.js';

export const evenTimes = (step: number, count: number): number[] => range(count).map((i) => i * step);

export function solved(rhs: Rhs, start: readonly number[], t: readonly number[], mu: Run['mu'] = {}): Run {
  const { y } = solve(rhs, start, t, { rtol: 1e-11, atol: 1e-11 });
  return { mu, t, u: y.flat(), shape: [t.length, start.length], channels: ['x', 'y', 'z'].slice(0, start.length) };
}

const gaussian = (i: number): number =>
  Math.sqrt(-2 * Math.log(1 - noise(2 * i, 7))) * Math.cos(2 * Math.PI * noise(2 * i + 1, 7));

export const noisy = (run: Run, deviation: number): Run => ({
  ...run,
  u: Array.from(run.u, (own, i) => own + deviation * gaussian(i)),
});

/** ẋ = y, ẏ = −k·x − 0.2·y. */
export const spring =
  (k = 1): Rhs =>
  (_, [x, y], dx) =>
    dx.set([y, -k * x - 0.2 * y]);

export const vanDerPol: Rhs = (_, [x, y], dx) => dx.set([y, (1 - x * x) * y - x]);

/** A run on a ring of 32 points of length 2π. */
export const onRing = (u: (x: number, t: number) => number, t: readonly number[]): Run => ({
  mu: {},
  t,
  u: t.flatMap((time) => range(32).map((j) => u((j * Math.PI) / 16, time))),
  shape: [t.length, 32, 1],
});
