import { range, sizeOf } from '@pnode/engine';
import { extent, type Interval } from '@pnode/plot/live';
import { withinRange } from '../controls/reach.js';
import type { Values } from '../types.js';
import { pacer } from '../work.js';
import { joined, type Snapshots, type Subject } from './subject.js';
import { strided } from './views.js';

/** About how many values are predicted between two chances for input. */
const PIECE_VALUES = 2 ** 13;

/** `count` of the times, evenly spread, with both ends. */
export function spread(times: Float64Array, count: number): Float64Array {
  if (count >= times.length) return times;
  return Float64Array.from(range(count), (k) => times[Math.round((k * (times.length - 1)) / (count - 1))]);
}

/** Predicts a piece at a time, so that the page stays alive. It gives up, with undefined, once `isWanted` says no. */
export async function predictInPieces(
  subject: Subject,
  mu: Values,
  t: Float64Array,
  wantsBand: boolean,
  isWanted: () => boolean,
): Promise<Snapshots | undefined> {
  const count = 2 ** Math.max(0, Math.floor(Math.log2(PIECE_VALUES / sizeOf(subject.shape))));
  const pause = pacer();
  const pieces: Snapshots[] = [];
  for (let n = 0; n < t.length; n += count) {
    await pause();
    if (!isWanted()) return undefined;
    // The last piece is filled up with repeats, as another count of times would need code of its own.
    const own = Float64Array.from(range(Math.min(count, t.length)), (k) => t[Math.min(n + k, t.length - 1)]);
    pieces.push(await subject.predict(mu, own, wantsBand));
  }
  const computed = pieces.length * pieces[0].t.length;
  const [u, band, z] = (['u', 'band', 'z'] as const).map((key) => {
    const all = pieces[0][key] && joined(pieces.map((piece) => piece[key]!));
    return all?.subarray(0, (all.length / computed) * t.length);
  });
  return { t, u: u!, band, z, outside: pieces[0].outside };
}

/** What the axes and colour bars cover. */
export interface Scales {
  readonly channels: readonly Interval[];
  readonly latent: readonly Interval[];
}

const intervalsOf = (arrays: readonly Float64Array[], width: number): Interval[] =>
  range(width).map((k) => extent(arrays.map((values) => strided(values, k, width))));

export function scalesOf(channels: number, runs: readonly Snapshots[]): Scales {
  const latent = (runs[0].z?.length ?? 0) / runs[0].t.length;
  const [us, zs] = [runs.map(({ u }) => u), runs.flatMap(({ z }) => z ?? [])];
  return { channels: intervalsOf(us, channels), latent: intervalsOf(zs, latent) };
}

/** For each interval of `scales`, what `choose` makes of it and its counterpart in `other`, if it has one. */
function combine(
  scales: Scales,
  other: Scales | undefined,
  choose: (own: Interval, theirs: Interval) => Interval,
): Scales {
  const each = (key: keyof Scales): Interval[] => scales[key].map((own, k) => choose(own, other?.[key][k] ?? own));
  return { channels: each('channels'), latent: each('latent') };
}

/** A change in a scale by less than this share of it is not worth a jump. */
const SLACK = 0.05;

/** `base`, stretched where `other` reaches well past it. */
export const widened = (base: Scales, other: Scales): Scales =>
  combine(base, other, ([low, high], [from, to]) => {
    const slack = SLACK * (high - low);
    return [from < low - slack ? from : low, to > high + slack ? to : high];
  });

/** `next`, but with the `old` intervals where they still serve, as they mostly do for a model that is being trained. */
export const steadied = (old: Scales | undefined, next: Scales): Scales =>
  combine(next, old, (own, theirs) =>
    own.every((end, k) => Math.abs(end - theirs[k]) < SLACK * (own[1] - own[0])) ? theirs : own,
  );

/** Coarse runs at `mu` and at corners of the training range, so that one scale serves wherever the sliders go. */
export async function survey(subject: Subject, mu: Values, isWanted: () => boolean): Promise<Snapshots[]> {
  const { parameters, times, shape } = subject;
  const varied = parameters.filter(({ range: [low, high] }) => low < high);
  const corners = range(Math.min(4, 2 * varied.length)).map((corner): Values => ({
    ...mu,
    ...Object.fromEntries(varied.map((own, k) => [own.name, withinRange(own, (corner + k * (corner >> 1)) & 1)])),
  }));
  const t = spread(times, Math.max(6, Math.min(256, Math.floor(PIECE_VALUES / sizeOf(shape)))));
  const runs: Snapshots[] = [];
  for (const point of [...corners, mu]) {
    // A prediction that diverges has no scale to give. The viewer says so when it is asked for that one.
    const run = await predictInPieces(subject, point, t, false, isWanted).catch(() => undefined);
    if (run) runs.push(run);
  }
  return runs;
}
