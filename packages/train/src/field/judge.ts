import { range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { thinned } from '../samples.js';
import { fitStart, misfitOf, trackerOf, type Track } from './rollouts.js';
import { piecesOf, rowOf, rowsOf, sliceOf, type Series } from './series.js';
import { NOISY, QUIET, type Survey } from './survey.js';

/** In memories: the length of a rollout that is compared with the data, and of one that must stay near them. */
const [HORIZON, LONG_RUN] = [8, 100];
const MOST_PIECES = 16;
const [PUSH, FRAGILE] = [0.005, 16];
/** Fitting a start takes a rollout for each state. */
export const MOST_FITTED_STATES = 8;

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
    for (const piece of pieces) if (sum < Infinity) sum += misfitOf(track, piece, startOf(track, piece, survey));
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
