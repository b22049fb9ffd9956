import { range } from '@pnode/engine';
import { eliminate, regress, type Drop, type Gram } from '../../least-squares.js';
import { fitStart, linearise, misfitOf, NUDGE, type Track } from '../rollouts.js';
import { rowOf, type Series } from '../series.js';

const MOST_ITERATIONS = 6;
/** An iteration that lowers the misfit by less than this fraction is the last. */
const SETTLED = 1e-3;
const DAMPINGS = [0, 1e-4, 1e-2, 1];

/** A coefficient to fit: its place among the values, and a change in it that alters a trajectory by about 1. */
export interface Unknown {
  readonly at: number;
  readonly unit: number;
}

/** The order in which the unknowns can be dropped, by the misfit's quadratic model `reduced` around `held`. */
function dropsNear(reduced: Gram, held: readonly number[]): Drop[] {
  const count = held.length;
  // As a regression on the coefficients themselves, rather than on their changes.
  const moved = reduced.map((row) => held.reduce((sum, value, k) => sum + value * row[k], row[count]));
  const total = held.reduce((sum, value, k) => sum + value * moved[k], moved[count]);
  const gram = reduced.map((row, i) =>
    i < count ? row.with(count, moved[i]) : Float64Array.from(moved.with(count, total)),
  );
  return eliminate(gram, range(count), [count])[0];
}

/**
 * Multiple shooting by damped Gauss–Newton steps: changes the entries `free` of `values`, which `track` reads, so that
 * the field's trajectories follow the pieces. If each piece's start is fitted too, it is eliminated from the
 * equations for the coefficients, and this is the likeliest field under white measurement noise.
 * The result orders the unknowns from the least needed to the most.
 */
export function shoot(
  track: Track,
  values: Float64Array,
  free: readonly Unknown[],
  given: readonly Series[],
  fitsStarts: boolean,
): Drop[] {
  let drops: Drop[] = [];
  let shots = given.map((piece) => ({
    piece,
    start: fitsStarts ? fitStart(track, piece) : Array.from(rowOf(piece, 0)),
  }));
  const [states, count] = [shots[0].start.length, free.length];
  const [own, shared] = [range(fitsStarts ? states : 0), range(count + 1).map((k) => states + k)];

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const held = values.slice();
    const linear = shots.flatMap(({ piece, start }) => {
      const nudged = free.map(({ at, unit }) => () => {
        values[at] += NUDGE * unit;
        const path = track(piece, start);
        values[at] = held[at];
        return path;
      });
      const gram = linearise(track, piece, start, nudged);
      return gram ? [{ piece, start, gram, response: regress(gram, own, shared) }] : [];
    });
    const total = (term: (shot: (typeof linear)[number]) => number): number =>
      linear.reduce((sum, shot) => sum + term(shot), 0);
    const reduced: Gram = shared.map((i) =>
      Float64Array.from(shared, (j, k) =>
        total(({ gram, response }) => own.reduce((rest, s) => rest - gram[i][s] * response[s][k], gram[i][j])),
      ),
    );
    const before = total(({ gram }) => gram[states + count][states + count]);

    drops = dropsNear(
      reduced,
      free.map(({ at, unit }) => held[at] / unit),
    );

    let after = Infinity;
    for (const damping of DAMPINGS) {
      const step = regress(reduced, range(count), [count], (k) => damping * reduced[k][k]).flat();
      free.forEach(({ at, unit }, k) => (values[at] = held[at] + unit * step[k]));
      shots = linear.map(({ piece, start, response }) => ({
        piece,
        start: fitsStarts
          ? start.map((x, s) =>
              step.reduce((moved, change, k) => moved - response[s][k] * change, x + response[s][count]),
            )
          : start,
      }));
      after = shots.reduce((sum, { piece, start }) => sum + misfitOf(track, piece, start), 0);
      if (after < before) break;
    }
    if (!(after < before)) values.set(held);
    if (!(after < (1 - SETTLED) * before)) break;
  }
  return drops;
}
