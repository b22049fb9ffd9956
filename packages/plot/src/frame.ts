import * as Plot from '@observablehq/plot';
import { drawingDocument } from '#document';
import { type Axis, positioner, type Ruler, ruler } from './axis.js';
import { checkBetween, checkKeys } from './checks.js';
import { type Figure, moved, text, textWidth, titled, upright } from './figure.js';
import { legend, type LegendEntry, SWATCH_WIDTH } from './legend.js';
import type { Box } from './raster.js';

/** A dashed line across the plot at one `x` or one `y`. */
export interface Boundary {
  readonly x?: number;
  readonly y?: number;
  readonly label?: string;
}

/** A shaded stretch of the x axis, named in the legend. */
export interface ShadedRange {
  readonly from: number;
  readonly to: number;
  readonly label?: string;
}

/** What every kind of figure takes. */
export interface FrameOptions {
  readonly title?: string;
  readonly x?: Axis;
  readonly y?: Axis;
  /** The size in pixels of the area inside the axes; of each panel, where there are several. */
  readonly width?: number;
  readonly height?: number;
  readonly boundaries?: readonly Boundary[];
  readonly ranges?: readonly ShadedRange[];
}

export const FRAME_KEYS = ['title', 'x', 'y', 'width', 'height', 'boundaries', 'ranges'] as const;

/** The area inside the axes, and where in it a value falls. */
export interface View {
  readonly box: Box;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

interface Content {
  /** The values that the axes must cover by default. */
  readonly x: readonly ArrayLike<number>[];
  readonly y: readonly ArrayLike<number>[];
  readonly entries?: readonly LegendEntry[];
  readonly draw: (view: View) => string;
}

/** The markup of Plot's marks on a sheet that is all plotting area. Without scales, positions are pixels. */
export function render(box: Box, marks: Plot.Markish[], scales: Pick<Plot.PlotOptions, 'x' | 'y'> = {}): string {
  const sheet = Plot.plot({
    document: drawingDocument(),
    width: box.width,
    height: box.height,
    margin: 0,
    axis: null,
    x: { type: 'identity' },
    y: { type: 'identity' },
    ...scales,
    marks,
  });
  sheet.querySelector('style')?.remove();
  return sheet.innerHTML;
}

/** The options of a Plot axis that shows a ruler's ticks. */
export const tickOptions = ({ ticks, format }: Ruler): Plot.AxisOptions => ({
  ticks: [...ticks],
  tickFormat: format,
  tickSize: 4,
  fontSize: 11,
  label: null,
});

export const widestTick = ({ ticks, format }: Ruler): number =>
  Math.max(0, ...ticks.map((at) => textWidth(format(at))));

const shade = (x: number, y: number, width: number, height: number): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill-opacity="0.1"/>`;

function drawBoundary(caller: string, boundary: Boundary, { box, x, y }: View): string {
  checkKeys(`${caller}: a boundary`, boundary, ['x', 'y', 'label']);
  const vertical = boundary.x !== undefined;
  const at = vertical ? x(boundary.x) : y(boundary.y ?? NaN);
  if (!Number.isFinite(at)) throw new RangeError(`${caller}: a boundary needs an x or a y that its axis can show.`);
  // An underlay in the paper's colour keeps the line and its label legible over any colour of a map.
  const [left, top, width, height] = vertical ? [at - 1.25, 0, 2.5, box.height] : [0, at - 1.25, box.width, 2.5];
  const line =
    `<rect class="pnode-paper" x="${left}" y="${top}" width="${width}" height="${height}" fill="#fff" opacity="0.7"/>` +
    `<path d="${vertical ? `M${at},0V${box.height}` : `M0,${at}H${box.width}`}" stroke="currentColor" stroke-dasharray="5 4"/>`;
  if (boundary.label === undefined) return line;
  const length = textWidth(boundary.label) + 6;
  const tag =
    `<rect class="pnode-paper" width="${length}" height="16" rx="3" fill="#fff" opacity="0.85"/>` +
    text(boundary.label, length / 2, 12, 'text-anchor="middle"');
  if (vertical) return line + moved(tag, at + 4 + length > box.width ? at - 4 - length : at + 4, 4);
  return line + moved(tag, box.width - length - 4, at < 22 ? at + 4 : at - 20);
}

export const MARGIN_TOP = 10;

/** Surrounds a drawing with axes, labels, legend and title, and cuts it off at the axes. */
export function frame(caller: string, options: FrameOptions, content: Content): Figure {
  const { width = 520, height = 300, boundaries = [], ranges = [] } = options;
  checkBetween(`${caller}: width`, width, 10, 4000);
  checkBetween(`${caller}: height`, height, 10, 4000);
  const box = { left: 0, top: 0, width, height };
  const marked = (axis: 'x' | 'y'): number[] => boundaries.map((boundary) => boundary[axis] ?? NaN);
  const across = ruler(`${caller}: x`, options.x ?? {}, [...content.x, marked('x')], Math.max(3, width / 90));
  const up = ruler(`${caller}: y`, options.y ?? {}, [...content.y, marked('y')], Math.max(3, height / 50));
  const view = { box, x: positioner(across, [0, width]), y: positioner(up, [height, 0]) };

  const scales = { x: across.scale, y: up.scale };
  const faint = { strokeOpacity: 0.1 };
  const gridLines = render(box, [Plot.gridX([...across.ticks], faint), Plot.gridY([...up.ticks], faint)], scales);
  const axes = [Plot.frame({ strokeOpacity: 0.5 }), Plot.axisX(tickOptions(across)), Plot.axisY(tickOptions(up))];
  const [least, most] = across.scale.domain.toSorted((a, b) => a - b);
  const shading = ranges.map((range) => {
    checkKeys(`${caller}: a range`, range, ['from', 'to', 'label']);
    const [from, to] = [range.from, range.to].map((end) => view.x(Math.max(least, Math.min(most, end))));
    return shade(Math.min(from, to), 0, Math.abs(to - from), height);
  });
  const inside =
    shading.join('') + content.draw(view) + boundaries.map((one) => drawBoundary(caller, one, view)).join('');

  const left = Math.max(widestTick(up), 28) + (up.label ? 32 : 14);
  const right = Math.max(14, Math.ceil(widestTick(across) / 2));
  const swatch = shade(0, -6, SWATCH_WIDTH, 12);
  const named = ranges.flatMap(({ label }) => (label === undefined ? [] : [{ label, swatch }]));
  const key = legend([...(content.entries ?? []), ...named], width + right);
  const top = key.height + MARGIN_TOP;
  const plot =
    `${gridLines}<svg width="${width}" height="${height}">${inside}</svg><g text-anchor="middle">${render(box, axes, scales)}</g>` +
    text(across.label, width / 2, height + 36, 'text-anchor="middle"') +
    upright(up.label, 18 - left, height / 2);
  const figure = {
    width: left + width + right,
    height: top + height + 46,
    description: `${up.label || 'y'} against ${across.label || 'x'}`,
    markup: moved(key.markup, left, 0) + moved(plot, left, top),
  };
  return titled(figure, options.title, left);
}
