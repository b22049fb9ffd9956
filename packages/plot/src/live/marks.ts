import { DASHES, type Marker, type Pen } from '../pen.js';
import type { View } from '../frame.js';
import type { LiveSeries } from './scene.js';

type Context = CanvasRenderingContext2D;
type Placing = Pick<View, 'x' | 'y'>;

/** Outlines of about the area of the unit circle, as x, y, x, y and so on. */
const OUTLINES: Readonly<Record<Exclude<Marker, 'circle'>, readonly number[]>> = {
  square: [-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9],
  triangle: [0, -1.35, 1.25, 0.85, -1.25, 0.85],
  diamond: [0, -1.3, 1.15, 0, 0, 1.3, -1.15, 0],
  cross: [-1, -3, 1, -3, 1, -1, 3, -1, 3, 1, 1, 1, 1, 3, -1, 3, -1, 1, -3, 1, -3, -1, -1, -1].map((own) => 0.4 * own),
};

function traceMarker(context: Context, marker: Marker, x: number, y: number, radius: number): void {
  context.beginPath();
  if (marker === 'circle') return context.arc(x, y, radius, 0, 2 * Math.PI);
  const outline = OUTLINES[marker];
  for (let k = 0; k < outline.length; k += 2) context.lineTo(x + radius * outline[k], y + radius * outline[k + 1]);
  context.closePath();
}

function traceLine(context: Context, { x, y }: LiveSeries, view: Placing): void {
  context.beginPath();
  let [lastX, lastY] = [NaN, NaN];
  for (let i = 0; i < x.length; i++) {
    const [across, down] = [view.x(x[i]), view.y(y[i])];
    if (!Number.isFinite(across + down)) lastX = NaN;
    else if (!(Math.abs(across - lastX) + Math.abs(down - lastY) < 0.5)) {
      if (Number.isNaN(lastX)) context.moveTo(across, down);
      else context.lineTo(across, down);
      [lastX, lastY] = [across, down];
    }
  }
}

/** Draws a series. `shade` gives the colour of one of its `shades`, and `rim` that of the line around a marker. */
export function drawSeries(
  context: Context,
  series: LiveSeries,
  pen: Pen,
  view: Placing,
  rim: string,
  shade?: (value: number) => string,
): void {
  const { x, y, band, shades, opacity = 1 } = series;
  context.save();
  context.fillStyle = context.strokeStyle = pen.color;
  context.lineJoin = 'round';
  if (band) {
    context.beginPath();
    for (let i = 0; i < x.length; i++) context.lineTo(view.x(x[i]), view.y(band.high[i]));
    for (let i = x.length - 1; i >= 0; i--) context.lineTo(view.x(x[i]), view.y(band.low[i]));
    context.globalAlpha = 0.22 * opacity;
    context.fill();
  }
  context.globalAlpha = opacity;
  if (pen.line !== 'none') {
    context.lineWidth = pen.width;
    context.setLineDash(DASHES[pen.line]?.split(' ').map(Number) ?? []);
    traceLine(context, series, view);
    context.stroke();
    context.setLineDash([]);
  }
  [context.strokeStyle, context.lineWidth] = [rim, 2];
  for (let i = 0; pen.marker && i < x.length; i++) {
    const [across, down] = [view.x(x[i]), view.y(y[i])];
    if (!Number.isFinite(across + down)) continue;
    if (shades && shade) context.fillStyle = shade(shades[i]);
    // A speck has no shape to see, and a rectangle is many times quicker to fill.
    if (pen.radius < 2) context.fillRect(across - pen.radius, down - pen.radius, 2 * pen.radius, 2 * pen.radius);
    else {
      traceMarker(context, pen.marker, across, down, pen.radius);
      if (pen.radius >= 3) context.stroke();
      context.fill();
    }
  }
  context.restore();
}
