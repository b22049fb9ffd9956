import { distanceToHull } from './hull.js';

/** What each local measure adds to the half-width of one channel, in scaled units. */
export interface BandWeights {
  readonly floor: number;
  /** Times the rate at which the value changes with time. */
  readonly time: number;
  /** Times the length of the value's gradient in the parameters. */
  readonly parameters: number;
  /** Times the standard deviation of the members. */
  readonly spread: number;
}

/** An error band, whose half-width is `growth · √(floor² + (time · |∂u/∂t|)² + (parameters · |∇u|)² + (spread · σ)²)`. */
export interface BandInfo {
  /** The share of values that it is meant to cover. */
  readonly level: number;
  readonly channels: readonly BandWeights[];
  /** The parameters of the training runs, each as a fraction of its range. */
  readonly centres: readonly (readonly number[])[];
  /** The distance from the nearest of those at which the band is √2 times as wide as on it. */
  readonly reach: number;
}

/** The band doubles at these distances, as fractions: from the hull of the training runs, and again from their box. */
const [PAST_HULL, PAST_BOX] = [0.07, 0.1];

/**
 * The factor by which the band widens at a position (see `positionOf`), as a function of the time in training durations.
 * Errors change little between the training runs, and grow quickly once there are none on one side.
 */
export function bandGrowth(
  { centres, reach }: Pick<BandInfo, 'centres' | 'reach'>,
  position: readonly number[],
): (time: number) => number {
  const distances = centres.map((centre) => Math.hypot(...centre.map((own, i) => own - position[i])));
  const nearest = distances.reduce((a, b) => Math.min(a, b), distances[0] ?? 0);
  const inRange = Math.hypot(1, nearest / reach) * (1 + distanceToHull(centres, position) / PAST_HULL);
  const beyond = Math.hypot(...position.map((own) => Math.max(0, -own, own - 1)));
  return (time) => inRange * (1 + Math.hypot(beyond, Math.max(0, time - 1)) / PAST_BOX);
}
