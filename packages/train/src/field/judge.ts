import { range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { NOISY, QUIET } from './fields/fit.js';
import { fitStart, squaredDistance, trackerOf, type Track } from './rollouts.js';
import { piecesOf, rowOf, rowsOf, sliceOf, thinned, type Series } from './series.js';
import type { Survey } from './survey.js';

/** In memories: the length of a rollout that is compared with the data, and of one that must stay near them. */
const [HORIZON, LONG_RUN] = [8, 100];
const MOST_PIECES = 16;
const [PUSH, FRAGILE] = [0.005, 16];
/** Fitting a start takes a rollout for each state. */
export const MOST_FITTED_STATES = 8;
/** Errors below this are as good as none. */
export const EXACT = 1e-5;

/** The samples in a rollout that is compared with the data. Under noise it is halved, or its start could not be fitted. */
export const horizonOf = ({ memory, noise }: Survey): number =>
  Math.min(Math.max((noise > NOISY ? HORIZON / 2 : HORIZON) * memory, 8), 2048);

/** The beginnings of a few series, for long rollouts. */
export const longPieces = (series: readonly Series[], { memory }: Survey): Series[] =>
  thinned(series, 3).map((own) => sliceOf(own, 0, Math.min(own.t.length, LONG_RUN * memory)));

/** The first sample of a piece, or with noise the state from which the field follows the piece best. */
export const startOf = (track: Track, piece: Series, { noise }: Survey): ArrayLike<number> =>
  noise > QUIET && piece.shape[1] <= MOST_FITTED_STATES ? fitStart(track, piece) : rowOf(piece, 0);

export interface Judge {
  /** The mean squared error of short rollouts on the held-out series. */
  heldOutError(field: GraphFunction): number;
  /**
   * That error, unless the field is far worse on the training series, as it may be at the start of a transient. It is
   * infinite if a rollout diverges, or if a long one from the start of a training series strays far from all the data.
   * It is multiplied by `FRAGILE` if that happens only after a small push: the field then repels from the data.
   */
  score(field: GraphFunction): number;
}

export function judgeOn(training: readonly Series[], heldOut: readonly Series[], survey: Survey): Judge {
  const horizon = horizonOf(survey);
  const unseen = thinned(piecesOf(heldOut, horizon), MOST_PIECES);
  const seen = thinned(piecesOf(training, horizon), MOST_PIECES / 4);
  const long = longPieces(training, survey);
  const rows = rowsOf([...training, ...heldOut], 4000);
  const reach = range(rows[0].length).map((i) => 1 + 5 * Math.max(...rows.map((row) => Math.abs(row[i] - rows[0][i]))));
  const isNear = (value: number, i: number): boolean =>
    Math.abs(value - rows[0][i % reach.length]) < reach[i % reach.length];

  function errorOn(track: Track, pieces: readonly Series[]): number {
    let sum = 0;
    for (const piece of pieces)
      if (sum < Infinity) sum += squaredDistance(track(piece, startOf(track, piece, survey)), piece.u);
    return sum / pieces.reduce((count, { u }) => count + u.length, 0);
  }

  return {
    heldOutError: (field) => errorOn(trackerOf(field), unseen),
    score(field) {
      const track = trackerOf(field);
      const staysNear = (push: number): boolean =>
        long.every((own) =>
          track(
            own,
            rowOf(own, 0).map((x, i) => x + (i % 2 === 0 ? push : -push)),
          )?.every(isNear),
        );
      if (!staysNear(0)) return Infinity;
      return (
        Math.max(errorOn(track, unseen), errorOn(track, seen) / 2) * (staysNear(PUSH) && staysNear(-PUSH) ? 1 : FRAGILE)
      );
    },
  };
}

export interface Scored {
  readonly size: number;
  /** A mean squared error, which includes that of the noise. */
  readonly score: number;
}

/** The variance that the noise may have, as its estimate is itself uncertain. */
const noiseAtMost = (noise: number): number => 1.2 * noise ** 2;

/** The highest score that is not clearly worse than `best`. What the noise explains counts only as far as chance goes. */
export function tolerated(best: number, { noise, values }: Survey, factor = 1.5): number {
  const explained = Math.min(best, noiseAtMost(noise));
  return best + (factor - 1) * (best - explained) + (0.01 + 30 / values) * explained + EXACT ** 2;
}

/** The most error that being smaller excuses, as a fraction of the data's deviation. */
const FORGIVEN = 0.01;

/** The smallest candidate that is not clearly worse than the best. The smaller it is, the more it is forgiven. */
export function simplest<T extends Scored>(candidates: readonly T[], survey: Survey): T {
  const best = candidates.reduce((a, b) => (b.score < a.score ? b : a));
  const most = Math.min(9, (1 + FORGIVEN / Math.sqrt(best.score || 1)) ** 2);
  const limit = (size: number): number =>
    tolerated(best.score, survey, Math.max(Math.min((best.size / (size || 1)) ** 2, most), 1.5));
  return candidates
    .filter(({ size, score }) => !(score > limit(size)))
    .sort((a, b) => a.size - b.size || a.score - b.score)[0];
}

/** The error, as a fraction of the data's deviation, beyond which something more elaborate is worth trying. */
const GOAL = 0.005;

/** The score that meets that goal. */
export const goalFor = (noise: number): number => GOAL ** 2 + noiseAtMost(noise);
