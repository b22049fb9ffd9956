import * as Plot from '@observablehq/plot';
import { checkKeys } from './checks.js';
import type { Figure } from './figure.js';
import { frame, FRAME_KEYS, type FrameOptions, render, type View } from './frame.js';
import { SWATCH_WIDTH } from './legend.js';
import { choosePen, DASHES, type Pen, type Series } from './pen.js';
import { stipple } from './raster.js';

export interface SeriesOptions extends FrameOptions {
  /** Later ones are drawn over earlier ones. */
  readonly series: readonly Series[];
}

const MOST_MARKERS = 2000;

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
