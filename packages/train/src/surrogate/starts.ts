import { range } from '@pnode/engine';
import { scaleSnapshots } from '@pnode/model';
import { snapshotOf, type RunSource } from '../run.js';
import { pointOf } from '../trust/coordinates.js';
import { chooseRadial, radialWeights } from '../trust/radial.js';
import { dot } from '../vectors.js';
import type { Scalings } from './scaling.js';

/** How the initial states of runs relate: all one, a function of the parameters, perhaps so, or independent of them. */
export type Starts = 'shared' | 'determined' | 'unsure' | 'free';

/** Bounds on what interpolation over the parameters misses of a left-out state, next to how much the states differ. */
const [DETERMINED, FREE] = [0.03, 0.5];
const [MOST_RUNS, MOST_VALUES] = [48, 2 ** 16];

function areAlike(runs: readonly RunSource[]): boolean {
  const first = snapshotOf(runs[0], 0);
  return runs.every((run) => Array.prototype.every.call(snapshotOf(run, 0), (value, i) => value === first[i]));
}

export function startsOf(all: readonly RunSource[], { parameters, channels }: Omit<Scalings, 'time'>): Starts {
  if (areAlike(all)) return 'shared';
  const runs = all.filter((_, i) => i % Math.ceil(all.length / MOST_RUNS) === 0);
  const points = runs.map(({ mu }) => pointOf(parameters, mu));
  if (runs.length < points[0].length + 3 || points[0].length === 0) return 'free';

  const states = runs.map((run) => {
    const scaled = scaleSnapshots(channels, snapshotOf(run, 0));
    // A stride that is one more than a multiple of the channels visits them all.
    const stride = 1 + channels.length * Math.floor(scaled.length / MOST_VALUES / channels.length);
    return scaled.filter((_, i) => i % stride === 0);
  });
  const mean = states[0].map((_, i) => states.reduce((sum, state) => sum + state[i], 0) / states.length);
  const centred = states.map((state) => state.map((value, i) => value - mean[i]));
  const gram = centred.map((a) => Float64Array.from(centred, (b) => dot(a, b)));
  const radial = chooseRadial(points, gram);
  const misses = range(runs.length).map((i) => {
    const weights = radialWeights(points.toSpliced(i, 1), points[i], radial)?.toSpliced(i, 0, -1);
    return weights
      ? Math.abs(
          dot(
            weights,
            gram.map((row) => dot(row, weights)),
          ),
        )
      : Infinity;
  });
  // The median, as leaving out a corner is extrapolation.
  const spread = gram.reduce((sum, row, i) => sum + row[i], 0) / runs.length;
  const miss = Math.sqrt(misses.sort((a, b) => a - b)[misses.length >> 1] / spread);
  return miss < DETERMINED ? 'determined' : miss < FREE ? 'unsure' : 'free';
}
