import { compileFloat64, range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { solve, SolveError } from '@pnode/ode/float64';
import { gramOf, regress, type Gram } from '../least-squares.js';
import { squaredDistance } from '../vectors.js';
import { rowOf, sliceOf, type Series } from './series.js';

/** The field's states at the times of a piece, from `start`, laid out as the piece's own. Undefined if it diverges. */
export type Track = (piece: Series, start: ArrayLike<number>) => Float64Array | undefined;

/** The step of forward differences. It is far above the solver's error, which is not smooth in the arguments. */
export const NUDGE = 1e-4;
const TOLERANCE = 1e-7;

/** `extra` are arrays for any inputs after the state and the parameters; they are read at each call. */
export function trackerOf({ inputs, output }: GraphFunction, ...extra: readonly Float64Array[]): Track {
  const program = compileFloat64(inputs, output);
  const [state, ...others] = program.inputs;
  const rhs = (_: number, x: Float64Array, dx: Float64Array): void => {
    for (let i = 0; i < state.length; i++) state[i] = x[i];
    program.run(dx);
  };
  return ({ t, mu }, start) => {
    [Object.values(mu), ...extra].filter(({ length }) => length > 0).forEach((values, i) => others[i].set(values));
    try {
      const { y } = solve(rhs, start, t, { rtol: TOLERANCE, atol: TOLERANCE, maxSteps: 1000 + 10 * t.length });
      const path = new Float64Array(t.length * state.length);
      y.forEach((row, n) => path.set(row, n * state.length));
      return path;
    } catch (error) {
      if (error instanceof SolveError) return undefined;
      throw error;
    }
  };
}

/** The squared distance of a piece from the path that begins at `start`. Infinite if that diverges. */
export function misfitOf(track: Track, piece: Series, start: ArrayLike<number>): number {
  const path = track(piece, start);
  return path ? squaredDistance(path, piece.u) : Infinity;
}

/**
 * The Gram matrix of a Gauss–Newton step on one piece. Its columns are the changes of the path with each component of
 * the start, then with each of `nudged` (which gives the path after a change of `NUDGE`), and last the misfit.
 */
export function linearise(
  track: Track,
  piece: Series,
  start: readonly number[],
  nudged: readonly (() => Float64Array | undefined)[] = [],
): Gram | undefined {
  const path = track(piece, start);
  const others = [...start.map((own, i) => track(piece, start.with(i, own + NUDGE))), ...nudged.map((own) => own())];
  if (!path || !others.every((own) => own !== undefined)) return undefined;
  return gramOf(Array.from(path, (own, i) => [...others.map((other) => (other[i] - own) / NUDGE), piece.u[i] - own]));
}

/** The start from which the field best follows a piece. It looks ever further, as chaos makes false minima. */
export function fitStart(track: Track, piece: Series): number[] {
  let start = Array.from(rowOf(piece, 0));
  for (const share of [1 / 3, 2 / 3, 1, 1]) {
    const part = sliceOf(piece, 0, Math.max(2, Math.ceil(share * piece.t.length)));
    const gram = linearise(track, part, start);
    if (!gram) break;
    const [from, step] = [start, regress(gram, range(start.length), [start.length]).flat()];
    const trials = [1, 1 / 3, 1 / 10].map((size) => from.map((own, i) => own + size * step[i]));
    start = trials.find((own) => misfitOf(track, part, own) < gram[from.length][from.length]) ?? from;
  }
  return start;
}
