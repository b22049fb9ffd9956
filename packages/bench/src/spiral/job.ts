import { noise, range } from '@pnode/engine';
import { solve } from '@pnode/ode/float64';

/**
 * One gradient of the mean squared distance between `targets` and the solve of y′ = tanh(y³·W₁ + b₁)·W₂ + b₂, as in
 * torchdiffeq's demonstration. peers/spiral_peer.py reads the same object.
 */
export interface Job {
  readonly name: string;
  readonly times: number[];
  /** [times, batch, 2]. The first of them is y0. */
  readonly targets: number[][][];
  /** W₁, b₁, W₂ and b₂. */
  readonly weights: (number[] | number[][])[];
}

const HIDDEN = 50;
const SPIRAL = [
  [-0.1, 2],
  [-2, -0.1],
];

const times = range(1000).map((i) => (25 * i) / 999);
const path = solve(
  (_, y, slope) => slope.set(range(2).map((j) => y[0] ** 3 * SPIRAL[0][j] + y[1] ** 3 * SPIRAL[1][j])),
  [2, 0],
  times,
  { rtol: 1e-10 },
).y;

/** Uniform, with a standard deviation of 0.1. */
const random = (rows: number, columns: number, seed: number): number[][] =>
  range(rows).map((i) => range(columns).map((j) => 0.1 * Math.sqrt(12) * (noise(i * columns + j, seed) - 0.5)));

const inner = random(2, HIDDEN, 1);
/** The rows of `inner` are nearly orthogonal, so this nearly gives the spiral, as weights late in a fit do. */
const fitted = range(HIDDEN).map((k) =>
  range(2).map((j) => (inner[0][k] * SPIRAL[0][j] + inner[1][k] * SPIRAL[1][j]) / (0.01 * HIDDEN)),
);
const weightsWith = (outer: number[][]): Job['weights'] => [inner, range(HIDDEN).map(() => 0), outer, [0, 0]];

const starts = range(20).map((i) => Math.floor(990 * noise(i, 3)));
const windows = { times: times.slice(0, 10), targets: range(10).map((k) => starts.map((start) => path[start + k])) };

export const JOBS: readonly Job[] = [
  { name: '20 windows of 10 times, first weights', ...windows, weights: weightsWith(random(HIDDEN, 2, 2)) },
  { name: '20 windows of 10 times, near a fit', ...windows, weights: weightsWith(fitted) },
  { name: '1 path of 1,000 times, near a fit', times, targets: path.map((y) => [y]), weights: weightsWith(fitted) },
];
