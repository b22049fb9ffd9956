import type { Axis, Interval } from '../axis.js';
import type { Scheme } from '../colors.js';
import type { ShadedRange } from '../frame.js';
import type { Series } from '../pen.js';
import type { Sampling } from './sampling.js';

export interface LiveSeries extends Series {
  /** From 0 to 1. Default 1. */
  readonly opacity?: number;
  /** A value for each point, which colours its marker on the scene's colour scale. */
  readonly shades?: ArrayLike<number>;
  /** A text for each point, shown while the pointer is near it. */
  readonly notes?: readonly string[];
}

export interface ColorScale extends Axis {
  readonly domain: Interval;
  /** Default `viridis`. */
  readonly scheme?: Scheme;
}

/** All that a live chart shows at one moment. It is plain data, and the chart keeps it until the next. */
export interface Scene {
  readonly x: Axis;
  readonly y: Axis;
  /** Later ones are drawn over earlier ones. */
  readonly series?: readonly LiveSeries[];
  readonly ranges?: readonly ShadedRange[];
  /** A map that fills the axes. It needs `color`. */
  readonly image?: { readonly sampling: Sampling; readonly values: ArrayLike<number> };
  readonly color?: ColorScale;
  /** A line at one coordinate, or a ring at both. */
  readonly cursor?: { readonly x?: number; readonly y?: number };
  /** The width of the area inside the axes over its height. Default: whatever fills the chart. */
  readonly aspect?: number;
}

export const SCENE_KEYS = ['x', 'y', 'series', 'ranges', 'image', 'color', 'cursor', 'aspect'] as const;
