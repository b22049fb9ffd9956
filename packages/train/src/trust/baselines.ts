import { checkOptions, noise, range, sizeOf, type Device } from '@pnode/engine';
import type { Scaling, Surrogate } from '@pnode/model';
import { gramOf } from '../least-squares.js';
import { snapshotOf, type RunSource } from '../run.js';
import { relativeNorm } from '../surrogate/errors.js';
import { durationOf } from '../surrogate/scaling.js';
import { addScaled, dot, rowViews, squaredDistance } from '../vectors.js';
import { nearestTo, pointOf, startCoordinates, type Point, type Span } from './coordinates.js';
import { linearWeights } from './linear-weights.js';
import { chooseRadial, MOST_CENTRES, radialWeights, type Radial, type ScoredRadial } from './radial.js';
import { follow, reachOf } from './timeline.js';

export const BASELINES = ['nearest run', 'interpolation', 'POD-RBF'] as const;

export type BaselineErrors = Readonly<Record<(typeof BASELINES)[number], number>>;

export interface BaselineOptions {
  /** Their ranges and log axes, as in a model's `info`. */
  readonly parameters: readonly Span[];
  /**
   * Give the channels' scalings if the parameters do not determine the initial state. Runs are then placed by their
   * initial states too, if that helps, so that the baselines know all that a surrogate is told.
   */
  readonly starts?: readonly Scaling[];
  /** For the decomposition of the initial states. Default: wasm. */
  readonly device?: Device;
}

/** The options with which the baselines are told what a surrogate is told. */
export const knownTo = ({ info, graphs }: Surrogate): BaselineOptions => ({
  parameters: info.parameters,
  starts: graphs.initial ? undefined : info.channels,
});

interface Placed {
  readonly run: RunSource;
  readonly point: Point;
}

/** Groups the runs that share a point. An interpolant sees their mean. */
function sitesOf(placed: readonly Placed[]): Placed[][] {
  const sites = new Map<string, Placed[]>();
  for (const own of placed) {
    const key = own.point.map((value) => Math.round(value * 1e9)).join();
    sites.set(key, [...(sites.get(key) ?? []), own]);
  }
  return [...sites.values()];
}

const [SAMPLED_TIMES, SAMPLED_VALUES] = [12, 400];

/** Tunes the radial interpolant on a sample of the training values, over the time that three quarters of the runs last. */
function tuneRadial(training: readonly Placed[]): ScoredRadial {
  const durations = training.map(({ run }) => durationOf(run)).sort((a, b) => a - b);
  const horizon = durations[Math.floor(durations.length / 4)];
  const sites = sitesOf(training.filter(({ run }) => reachOf(run) >= horizon)).map(([first]) => first);
  const middle = sites[0].point.map(() => 0.5);
  const chosen = nearestTo(
    sites.map(({ point }) => point),
    middle,
    MOST_CENTRES,
  ).map((i) => sites[i]);
  const size = sizeOf(sites[0].run.shape.slice(1));
  const places = range(SAMPLED_TIMES).map((n) =>
    size <= SAMPLED_VALUES ? range(size) : range(SAMPLED_VALUES).map((i) => Math.floor(noise(i, n) * size)),
  );
  const samples = chosen.map(({ run }) => {
    const stateAt = follow(run);
    return places.flatMap((own, n) => {
      const terms = stateAt((horizon * (n + 0.5)) / SAMPLED_TIMES);
      return own.map((i) => terms.reduce((sum, { snapshot, weight }) => sum + weight * snapshot[i], 0));
    });
  });
  // The weights sum to 1, so a common part changes nothing, and taking it off saves the Gram matrix's digits.
  const gram = gramOf(samples[0].map((common, i) => samples.map((sample) => sample[i] - common)));
  return chooseRadial(
    chosen.map(({ point }) => point),
    gram,
  );
}

/** Initial states become coordinates if they lower the leave-one-out score to this share, which halves the error. */
const WORTH_PLACING = 0.7;

/**
 * Places the runs, longest first. Initial states that merely follow from the parameters would put them on a curved
 * sheet, where linear interpolation does badly, so those count only if they tell runs apart or clearly help.
 */
async function chooseLayout(training: readonly RunSource[], { parameters, starts, device }: BaselineOptions) {
  function layoutWith(further: (run: RunSource) => Point) {
    const place = (run: RunSource): Placed => ({ run, point: [...pointOf(parameters, run.mu), ...further(run)] });
    const placed = training.map(place).sort((a, b) => reachOf(b.run) - reachOf(a.run));
    return { place, placed, sites: sitesOf(placed).length, radial: tuneRadial(placed) };
  }
  const plain = layoutWith(() => []);
  if (!starts) return plain;
  const full = layoutWith(await startCoordinates(training, starts, device));
  return full.sites > plain.sites || full.radial.score < WORTH_PLACING * plain.radial.score ? full : plain;
}

/** The weights of the runs that take part, each in the order of `BASELINES`. */
type Blend = ReadonlyMap<RunSource, readonly number[]>;

function blendAt(x: Point, training: readonly Placed[], radial: Radial): Blend {
  const sites = sitesOf(training);
  const points = sites.map(([{ point }]) => point);
  const [nearest] = nearestTo(points, x, 1);
  const linear = linearWeights(points, x);
  const weights = [points.map((_, i) => Number(i === nearest)), linear, radialWeights(points, x, radial) ?? linear];
  return new Map(
    sites
      .flatMap((site, i) => site.map(({ run }) => [run, weights.map((own) => own[i] / site.length)] as const))
      .filter(([, own]) => own.some((weight) => weight !== 0)),
  );
}

/** Gives the blend at any time from the runs that last that long. While times rise, it is seldom worked out anew. */
function blender(x: Point, longestFirst: readonly Placed[], radial: Radial): (elapsed: number) => Blend {
  let [count, blend]: [number, Blend | undefined] = [longestFirst.length, undefined];
  return (elapsed) => {
    for (; reachOf(longestFirst[count - 1].run) < elapsed; count--) blend = undefined;
    return (blend ??= blendAt(x, longestFirst.slice(0, count), radial));
  };
}

/** How many values of the estimates are held at once: 64 MB. */
const MOST_HELD = 2 ** 23;

/**
 * The relative error on each held-out run of three methods that use the training runs alone:
 *
 * - `nearest run` in the scaled parameters.
 * - `interpolation`, piecewise linear in them (see `linearWeights`).
 * - `POD-RBF`: radial basis functions for the POD coefficients, tuned by leave-one-out. The interpolant is linear in
 *   the runs, so it commutes with the projection, and is applied to the snapshots: that is POD with every mode kept.
 *
 * Time counts from each run's start. At each time only the runs that reach it are used, through cubic interpolation,
 * and after the longest has ended its last state stands. The runs are read in about one pass, a block of times at a time.
 */
export async function baselineErrors(
  training: readonly RunSource[],
  heldOut: readonly RunSource[],
  options: BaselineOptions,
): Promise<BaselineErrors[]> {
  checkOptions('baselineErrors', options, ['parameters', 'starts', 'device']);
  if (heldOut.length === 0) return [];
  if (training.length === 0) throw new RangeError('baselineErrors: there are no training runs; expected at least one.');
  const { place, placed, radial } = await chooseLayout(training, options);
  const [longest] = placed.map(({ run }) => run);

  const tallies = heldOut.map((run) => ({
    run,
    blendAt: blender(place(run).point, placed, radial),
    gaps: BASELINES.map(() => 0),
    norm: 0,
  }));
  const wanted = tallies
    .flatMap((tally) =>
      Array.from(tally.run.t, (time, n) => {
        const elapsed = time - tally.run.t[0];
        return { tally, n, elapsed: elapsed <= reachOf(longest) ? elapsed : durationOf(longest) };
      }),
    )
    .sort((a, b) => a.elapsed - b.elapsed);

  const size = sizeOf(longest.shape.slice(1));
  const length = Math.min(wanted.length, Math.ceil(MOST_HELD / BASELINES.length / size));
  const estimates = BASELINES.map(() => rowViews(new Float64Array(length * size), size));
  for (let from = 0; from < wanted.length; from += length) {
    const block = wanted.slice(from, from + length);
    const blends = block.map(({ tally, elapsed }) => tally.blendAt(elapsed));
    for (const estimate of estimates.flat()) estimate.fill(0);
    for (const run of training) {
      const stateAt = follow(run);
      block.forEach(({ elapsed }, row) => {
        const shares = blends[row].get(run);
        for (const { snapshot, weight } of shares ? stateAt(elapsed) : []) {
          shares!.forEach((share, k) => share !== 0 && addScaled(estimates[k][row], snapshot, share * weight));
        }
      });
    }
    block.forEach(({ tally, n }, row) => {
      const truth = snapshotOf(tally.run, n);
      estimates.forEach((estimate, k) => (tally.gaps[k] += squaredDistance(estimate[row], truth)));
      tally.norm += dot(truth, truth);
    });
  }
  return tallies.map(({ run, gaps, norm }) => {
    const errors = BASELINES.map((name, k) => [name, relativeNorm(gaps[k], norm, sizeOf(run.shape))]);
    return Object.fromEntries(errors) as BaselineErrors;
  });
}
