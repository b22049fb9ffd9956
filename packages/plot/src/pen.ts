import { checkBetween, checkKeys, checkLength } from './checks.js';
import { type Color, seriesColor } from './colors.js';

export type Marker = 'circle' | 'square' | 'triangle' | 'diamond' | 'cross';

export interface Series {
  /** Its name in the legend. A series without one is not listed. */
  readonly label?: string;
  /** A value that is not finite leaves a gap. */
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** Default: the next in turn. */
  readonly color?: Color;
  /** Default: `solid` in `lines`, `none` in `points`. */
  readonly line?: 'solid' | 'dashed' | 'dotted' | 'none';
  /** Default: `circle` where there is no line. Past 2,000 points a marker is a disc in an embedded image. */
  readonly marker?: Marker;
  /** The width of the line, or the radius of the markers where there is none, in pixels. */
  readonly size?: number;
  /** A shaded band, with one low and one high value for each x. */
  readonly band?: { readonly low: ArrayLike<number>; readonly high: ArrayLike<number> };
}

export const DASHES = { solid: undefined, dashed: '6 4', dotted: '1.5 3.5', none: undefined };

/** How a series is drawn, with everything decided. */
export interface Pen {
  readonly color: string;
  readonly line: NonNullable<Series['line']>;
  readonly width: number;
  readonly marker: Marker | undefined;
  readonly radius: number;
}

export function choosePen(where: string, series: Series, index: number, usual: Pen['line']): Pen {
  checkKeys(where, series, ['label', 'x', 'y', 'color', 'line', 'marker', 'size', 'band']);
  for (const [name, values] of Object.entries({ y: series.y, ...series.band })) {
    checkLength(`${where}.${name}`, values, series.x.length, 'one for each x');
  }
  const { line = usual, marker = line === 'none' ? 'circle' : undefined } = series;
  if (!Object.hasOwn(DASHES, line)) {
    throw new TypeError(`${where} has no line "${line}". Use one of ${Object.keys(DASHES).join(', ')}.`);
  }
  const root = Math.sqrt(series.x.length);
  // Markers shrink as they crowd, but stay a pixel in radius until there are some ten thousand.
  const crowded = Math.min(4, Math.max(0.5, 40 / root, Math.min(1, 100 / root)));
  const { size = line === 'none' ? crowded : 1.75 } = series;
  checkBetween(`${where}.size`, size, 0.1, 50);
  const radius = line === 'none' ? size : crowded;
  return { color: seriesColor(where, series.color, index), line, width: size, marker, radius };
}
