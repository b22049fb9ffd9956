import { createRequire } from 'node:module';
import { solve, type Rhs } from '@pnode/ode/float64';
import type { BenchProblem } from './problems.js';

// Neither peer ships type declarations.
const require = createRequire(import.meta.url);
const odex: {
  Solver: new (
    rhs: Rhs,
    size: number,
    options: object,
  ) => { solve(from: number, y0: number[], to: number): { y: number[] } };
} = require('odex');
const cashKarp: (
  y0: number[],
  rhs: (dy: Float64Array, y: Float64Array, t: number) => void,
  from: number,
  firstStep: number,
  options: object,
) => { y: number[]; steps(most: number, to: number): false | undefined } = require('ode45-cash-karp');

/** Prepares a whole solve at a tolerance. The solve returns the last state, or throws if it gives up. */
export type Solver = (problem: BenchProblem, tolerance: number) => () => readonly number[];

/** Enough for an explicit method to cross the Van der Pol problem. None can cross ROBER. */
const MOST_STEPS = 2e6;

/** Each peer is set up in the quickest way found: writing into `dy`, with no dense output and no logging. */
export const SOLVERS: Readonly<Record<string, Solver>> = {
  pnode:
    ({ rhs, y0, end, floor }, rtol) =>
    () =>
      solve(rhs, y0, [0, end], { rtol, atol: rtol * floor }).y[1],

  odex: ({ rhs, y0, end, floor }, tolerance) => {
    const options = {
      relativeTolerance: tolerance,
      absoluteTolerance: tolerance * floor,
      rawFunction: true,
      denseOutput: false,
      maxSteps: MOST_STEPS,
    };
    return () => new odex.Solver(rhs, y0.length, options).solve(0, [...y0], end).y;
  },

  'ode45-cash-karp': ({ rhs, y0, end, floor }, tol) => {
    const options = {
      tol,
      verbose: false,
      errorScaleFunction: (_i: number, _dt: number, y: number) => Math.abs(y) + floor,
    };
    const reordered = (dy: Float64Array, y: Float64Array, t: number): void => rhs(t, y, dy);
    return () => {
      const integrator = cashKarp([...y0], reordered, 0, 1e-4, options);
      if (integrator.steps(MOST_STEPS, end) !== false) throw new Error('ode45-cash-karp ran out of steps.');
      return integrator.y;
    };
  },
};
