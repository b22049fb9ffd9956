import type { Rhs } from '@pnode/ode/float64';

/** A small system, solved from t = 0 to `end`. `peers/scipy_peer.py` has the same right-hand sides. */
export interface BenchProblem {
  readonly name: string;
  readonly stiff: boolean;
  readonly y0: readonly number[];
  readonly end: number;
  /** Components smaller than this count as this size, in the error and in every solver's tolerance. */
  readonly floor: number;
  readonly rhs: Rhs;
}

const MOON = 0.012277471;

export const PROBLEMS: readonly BenchProblem[] = [
  {
    name: 'lotka-volterra',
    stiff: false,
    y0: [1, 1],
    end: 50,
    floor: 1,
    rhs(_, y, dy) {
      dy[0] = 1.5 * y[0] - y[0] * y[1];
      dy[1] = y[0] * y[1] - 3 * y[1];
    },
  },
  {
    name: 'lorenz',
    stiff: false,
    y0: [1, 0, 0],
    end: 10,
    floor: 1,
    rhs(_, y, dy) {
      dy[0] = 10 * (y[1] - y[0]);
      dy[1] = y[0] * (28 - y[2]) - y[1];
      dy[2] = y[0] * y[1] - (8 / 3) * y[2];
    },
  },
  {
    name: 'arenstorf',
    stiff: false,
    y0: [0.994, 0, 0, -2.0015851063790824],
    end: 17.065216560157964,
    floor: 1,
    rhs(_, y, dy) {
      const toEarth = (y[0] + MOON) * (y[0] + MOON) + y[1] * y[1];
      const toMoon = (y[0] - 1 + MOON) * (y[0] - 1 + MOON) + y[1] * y[1];
      const earth = (1 - MOON) / (toEarth * Math.sqrt(toEarth));
      const moon = MOON / (toMoon * Math.sqrt(toMoon));
      dy[0] = y[2];
      dy[1] = y[3];
      dy[2] = y[0] + 2 * y[3] - earth * (y[0] + MOON) - moon * (y[0] - 1 + MOON);
      dy[3] = y[1] - 2 * y[2] - (earth + moon) * y[1];
    },
  },
  {
    name: 'van-der-pol',
    stiff: true,
    y0: [2, 0],
    end: 2000,
    floor: 1,
    rhs(_, y, dy) {
      dy[0] = y[1];
      dy[1] = 1000 * (1 - y[0] * y[0]) * y[1] - y[0];
    },
  },
  {
    name: 'rober',
    stiff: true,
    y0: [1, 0, 0],
    end: 1e11,
    floor: 1e-8,
    rhs(_, y, dy) {
      dy[0] = -0.04 * y[0] + 1e4 * y[1] * y[2];
      dy[2] = 3e7 * y[1] * y[1];
      dy[1] = -dy[0] - dy[2];
    },
  },
  {
    name: 'hires',
    stiff: true,
    y0: [1, 0, 0, 0, 0, 0, 0, 0.0057],
    end: 321.8122,
    floor: 1e-3,
    rhs(_, y, dy) {
      const bound = 280 * y[5] * y[7];
      dy[0] = -1.71 * y[0] + 0.43 * y[1] + 8.32 * y[2] + 0.0007;
      dy[1] = 1.71 * y[0] - 8.75 * y[1];
      dy[2] = -10.03 * y[2] + 0.43 * y[3] + 0.035 * y[4];
      dy[3] = 8.32 * y[1] + 1.71 * y[2] - 1.12 * y[3];
      dy[4] = -1.745 * y[4] + 0.43 * y[5] + 0.43 * y[6];
      dy[5] = -bound + 0.69 * y[3] + 1.71 * y[4] - 0.43 * y[5] + 0.69 * y[6];
      dy[6] = bound - 1.81 * y[6];
      dy[7] = -dy[6];
    },
  },
];
