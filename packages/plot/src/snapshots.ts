import { checkKeys, checkLength } from './checks.js';
import type { Figure } from './figure.js';
import { FRAME_KEYS, type FrameOptions } from './frame.js';
import type { Series } from './pen.js';
import { chart } from './series.js';

export interface SnapshotOptions extends FrameOptions {
  /** Where along x the values lie. */
  readonly positions: ArrayLike<number>;
  /** One profile for each time shown. */
  readonly truth: readonly ArrayLike<number>[];
  /** Each has a profile for each of the truth's. */
  readonly predictions: readonly { readonly label: string; readonly profiles: readonly ArrayLike<number>[] }[];
}

/** Profiles at several times on one pair of axes: the truth broad and grey, and predictions dashed over it. */
export function snapshots(options: SnapshotOptions): Figure {
  checkKeys('snapshots', options, [...FRAME_KEYS, 'positions', 'truth', 'predictions']);
  const { positions, truth, predictions, ...around } = options;
  // A gap after each profile makes all of them one series, with one colour and one entry in the legend.
  const join = (profiles: readonly ArrayLike<number>[]): number[] =>
    profiles.flatMap((one) => [...Array.from(one), NaN]);
  const x = join(truth.map(() => positions));
  const curves = (label: string, profiles: readonly ArrayLike<number>[]): Series => {
    checkLength(`snapshots: "${label}"`, profiles, truth.length, 'one profile for each of the truth');
    for (const one of profiles)
      checkLength(`snapshots: a profile of "${label}"`, one, positions.length, 'one for each position');
    return { label, x, y: join(profiles) };
  };
  const colors = ['blue', 'red', 'green', 'purple'] as const;
  const series: Series[] = [
    { ...curves('truth', truth), color: 'grey', size: 2.5 },
    ...predictions.map(({ label, profiles }, i): Series => ({
      ...curves(label, profiles),
      color: colors[i % colors.length],
      line: i % 2 === 0 ? 'dashed' : 'dotted',
    })),
  ];
  return chart('snapshots', { ...around, series }, 'solid');
}
