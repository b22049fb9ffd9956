import * as Plot from '@observablehq/plot';
import { checkBetween, checkKeys, checkLength } from './checks.js';
import { type Color, seriesColor } from './colors.js';
import type { Figure } from './figure.js';
import { frame, FRAME_KEYS, type FrameOptions, render, type View } from './frame.js';
import { SWATCH_WIDTH } from './legend.js';
import { stipple } from './raster.js';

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

export interface SeriesOptions extends FrameOptions {
  /** Later ones are drawn over earlier ones. */
  readonly series: readonly Series[];
}

const DASHES = { solid: undefined, dashed: '6 4', dotted: '1.5 3.5', none: undefined };
const MOST_MARKERS = 2000;

interface Pen {
  readonly color: string;
  readonly line: NonNullable<Series['line']>;
  readonly width: number;
  readonly marker: Marker | undefined;
  readonly radius: number;
}

function choosePen(where: string, series: Series, index: number, usual: Pen['line']): Pen {
  checkKeys(where, series, ['label', 'x', 'y', 'color', 'line', 'marker', 'size', 'band']);
  for (const [name, values] of Object.entries({ y: series.y, ...series.band })) {
    checkLength(`${where}.${name}`, values, series.x.length, 'one for each x');
  }
  const { line = usual, marker = line === 'none' ? 'circle' : undefined } = series;
  if (!Object.hasOwn(DASHES, line)) {
    throw new TypeError(`${where} has no line "${line}". Use one of ${Object.keys(DASHES).join(', ')}.`);
  }
  const crowded = Math.min(4, Math.max(0.5, 40 / Math.sqrt(series.x.length)));
  const { size = line === 'none' ? crowded : 1.75 } = series;
  checkBetween(`${where}.size`, size, 0.1, 50);
  const radius = line === 'none' ? size : crowded;
  return { color: seriesColor(where, series.color, index), line, width: size, marker, radius };
}

/** The indices of a path's points, less those that a straight line passes within a twentieth of a pixel. */
function corners(x: Float64Array, y: Float64Array): number[] {
  const kept: number[] = [];
  let heading = 0;
  for (let i = 0; i < x.length; i++) {
    const from = kept[kept.length - 1];
    const [dx, dy] = [x[heading] - x[from], y[heading] - y[from]];
    const aside = Math.abs((x[i + 1] - x[from]) * dy - (y[i + 1] - y[from]) * dx);
    const onward = (x[i + 1] - x[i]) * dx + (y[i + 1] - y[i]) * dy > 0;
    // Written so that a gap, whose comparisons are all false, keeps its neighbours.
    if (onward && aside <= 0.05 * Math.hypot(dx, dy)) continue;
    kept.push(i);
    heading = i + 1;
  }
  return kept;
}

const markers = ({ marker, radius, color }: Pen, x: Float64Array, y: Float64Array): Plot.Markish =>
  marker && Plot.dot(x, { x, y, symbol: marker, r: radius, fill: color });

function stroke({ line, width, color }: Pen, x: Float64Array, y: Float64Array): Plot.Markish {
  if (line === 'none') return null;
  const style = { stroke: color, strokeWidth: width, strokeDasharray: DASHES[line], strokeLinecap: 'butt' };
  return Plot.line(corners(x, y), { x: (i: number) => x[i], y: (i: number) => y[i], ...style });
}

/** Positions in pixels, with NaN for a gap. */
const place = (values: ArrayLike<number>, position: (value: number) => number): Float64Array =>
  Float64Array.from(values, (value) => {
    const pixel = position(value);
    return Number.isFinite(pixel) ? Math.max(-1e7, Math.min(1e7, pixel)) : NaN;
  });

function drawSeries({ x, y, band }: Series, pen: Pen, view: View): string {
  const [across, down] = [place(x, view.x), place(y, view.y)];
  const edges = band && { y1: place(band.low, view.y), y2: place(band.high, view.y) };
  const marks = [
    edges && Plot.areaY(across, { x: across, ...edges, fill: pen.color, fillOpacity: 0.2 }),
    stroke(pen, across, down),
  ];
  if (x.length <= MOST_MARKERS || !pen.marker) return render(view.box, [...marks, markers(pen, across, down)]);
  return render(view.box, marks) + stipple(across, down, pen.radius, pen.color, view.box);
}

function swatch(pen: Pen): string {
  const marks = [
    stroke(pen, Float64Array.of(0, SWATCH_WIDTH), Float64Array.of(0, 0)),
    markers({ ...pen, radius: 4 }, Float64Array.of(SWATCH_WIDTH / 2), Float64Array.of(0)),
  ];
  return render({ left: 0, top: 0, width: SWATCH_WIDTH, height: 12 }, marks);
}

/** Draws series on one pair of axes, for the public function named `caller`. */
export function chart(caller: string, options: SeriesOptions, usual: Pen['line']): Figure {
  checkKeys(caller, options, [...FRAME_KEYS, 'series']);
  const { series } = options;
  const pens = series.map((one, i) => choosePen(`${caller}: series[${i}]`, one, i, usual));
  return frame(caller, options, {
    x: series.map(({ x }) => x),
    y: series.flatMap(({ y, band }) => (band ? [y, band.low, band.high] : [y])),
    entries: series.flatMap(({ label }, i) => (label === undefined ? [] : [{ label, swatch: swatch(pens[i]) }])),
    draw: (view) => series.map((one, i) => drawSeries(one, pens[i], view)).join(''),
  });
}

/** Curves on one pair of axes, 520 by 300 pixels by default. Points are joined in the order given. */
export const lines = (options: SeriesOptions): Figure => chart('lines', options, 'solid');

/** A scatter plot, such as an orbit diagram or a return map. Its file stays small for millions of points. */
export const points = (options: SeriesOptions): Figure => chart('points', options, 'none');
