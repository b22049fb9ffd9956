import { goldenRatio, range } from '@pnode/engine';
import { solveSymmetric, type Matrix } from '../symmetric.js';

/** A point of the unit cube, with the residuals r and their Jacobian J there. */
export interface Point {
  readonly x: readonly number[];
  /** rᵀr; infinite where there is no prediction. */
  readonly cost: number;
  /** Jᵀr and JᵀJ. */
  readonly gradient: readonly number[];
  readonly curvature: Matrix;
}

/** Points are evaluated together, as one batch. */
export type Evaluate = (positions: readonly (readonly number[])[]) => Promise<Point[]>;

const MOST_ITERATIONS = 60;
/** About the rounding of a parameter in float32. */
const LEAST_STEP = 2e-7;
/** Trial points for each start and dimension. */
const TRIALS = 4;

/** Points that fill the unit cube evenly, the first at its centre. */
function trialPoints(count: number, dimension: number): number[][] {
  const ratio = goldenRatio(dimension);
  return range(count).map((n) => range(dimension).map((i) => (0.5 + n / ratio ** (i + 1)) % 1));
}

/** The damped Gauss–Newton step. A coordinate that is pushed against a wall stays there. */
function stepFrom({ x, gradient, curvature }: Point, damping: number): number[] {
  const moves = x.map((own, i) => Number(!((own === 0 && gradient[i] > 0) || (own === 1 && gradient[i] < 0))));
  const damped = curvature.map((row, i) =>
    row.map((own, j) => moves[i] * moves[j] * own * (i === j ? 1 + damping : 1)),
  );
  const step = solveSymmetric(
    damped,
    gradient.map((own, i) => moves[i] * own),
  );
  return x.map((own, i) => (moves[i] ? Math.min(1, Math.max(0, own - step[i])) : own));
}

/** Levenberg–Marquardt in the unit cube, from the best `starts` of many trial points. Gives where each ends, best first. */
export async function descend(evaluate: Evaluate, dimension: number, starts: number): Promise<Point[]> {
  const byCost = (points: readonly Point[]): Point[] =>
    points.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
  const [trials, tried]: [number[][], Point[]] = [trialPoints(TRIALS * starts * dimension, dimension), []];
  for (let first = 0; first < trials.length; first += starts)
    tried.push(...(await evaluate(trials.slice(first, first + starts))));
  const searches = byCost(tried)
    .slice(0, starts)
    .map((point) => ({ point, damping: 1e-2, isDone: false }));

  for (let iteration = 0; iteration < MOST_ITERATIONS && searches.some(({ isDone }) => !isDone); iteration++) {
    // The finished ones come along, so that the batch keeps its size and its compiled code.
    const reached = await evaluate(searches.map(({ point, damping }) => stepFrom(point, damping)));
    searches.forEach((search, i) => {
      const [from, to] = [search.point, reached[i]];
      const isBetter = to.cost < from.cost;
      search.isDone ||=
        to.x.every((own, k) => Math.abs(own - from.x[k]) < LEAST_STEP) ||
        Math.abs(to.cost - from.cost) < 1e-8 * from.cost;
      search.damping = isBetter ? search.damping / 5 : Math.max(10 * search.damping, 1e-2);
      if (isBetter) search.point = to;
    });
  }
  return byCost(searches.map(({ point }) => point));
}
