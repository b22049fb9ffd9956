import * as Plot from '@observablehq/plot';
import { type Axis, extent, type Interval, positioner, type Ruler, ruler } from './axis.js';
import { checkKeys, checkLength } from './checks.js';
import { ramp, type Scheme } from './colors.js';
import { type Figure, grid, moved, TITLE_HEIGHT, titled, upright } from './figure.js';
import { frame, FRAME_KEYS, type FrameOptions, MARGIN_TOP, render, tickOptions, widestTick } from './frame.js';
import { image } from './raster.js';

export interface MapPanel {
  readonly title?: string;
  /** [rows, columns], row-major, with row 0 at the start of y. A value that is not finite is left blank. */
  readonly values: ArrayLike<number>;
}

export interface MapOptions extends Omit<FrameOptions, 'x' | 'y' | 'ranges'> {
  readonly panels: readonly MapPanel[];
  /** [rows, columns]: [times, cells] for an x–t map, and [ny, nx] for a field. */
  readonly shape: readonly [number, number];
  /** Here `domain` is what the evenly spaced cells cover, edge to edge. Default: from 0 to their number. */
  readonly x?: Omit<Axis, 'log'>;
  readonly y?: Omit<Axis, 'log'>;
  /** The one scale of all panels. Default: `viridis` over all values; `diverging` is centred on zero. */
  readonly color?: Axis & { readonly scheme?: Scheme };
  /** Panels in a row, as in `grid`. */
  readonly columns?: number;
}

const LEVELS = 255;
const BAR_WIDTH = 12;

function colorBar(scale: Ruler, colors: readonly string[], height: number, top: number): Figure {
  const box = { left: 0, top: 0, width: BAR_WIDTH, height };
  const pixels = Uint8Array.from(colors, (_, level) => LEVELS - level);
  const axis = render(box, [Plot.axisY({ ...tickOptions(scale), anchor: 'right' })], { y: scale.scale });
  const labelAt = BAR_WIDTH + widestTick(scale) + 22;
  return {
    width: labelAt + 12,
    height: top + height,
    description: `coloured by ${scale.label || 'value'}`,
    markup: moved(
      image({ pixels, columns: 1, colors }, box) + axis + upright(scale.label, labelAt, height / 2),
      2,
      top,
    ),
  };
}

/** x–t maps or two-dimensional fields, 280 by 240 pixels each by default, with one colour scale and its bar. */
export function maps(options: MapOptions): Figure {
  checkKeys('maps', options, [...FRAME_KEYS.filter((key) => key !== 'ranges'), 'panels', 'shape', 'color', 'columns']);
  const {
    panels,
    shape,
    width = 280,
    height = 240,
    boundaries,
    color: { scheme = 'viridis', ...color } = {},
  } = options;
  const [rows, columns] = shape;
  if (panels.length === 0 || shape.length !== 2 || !shape.every((size) => Number.isInteger(size) && size > 0)) {
    throw new RangeError(
      `maps: got ${panels.length} panels of shape [${shape.join(', ')}]. Give at least one, and the shape as [rows, columns].`,
    );
  }
  const [least, most] = extent(
    panels.map(({ values }) => values),
    color.log,
  );
  const reach = Math.max(-least, most);
  const domain: Interval = color.domain ?? (scheme === 'diverging' && !color.log ? [-reach, reach] : [least, most]);
  const scale = ruler('maps: color', { ...color, domain }, [], Math.max(3, height / 50));
  const level = positioner(scale, [1, LEVELS]);
  const colors = ramp(scheme, LEVELS);
  const x = { ...options.x, domain: options.x?.domain ?? ([0, columns] as const) };
  const y = { ...options.y, domain: options.y?.domain ?? ([0, rows] as const) };

  const figures = panels.map((panel, index) => {
    checkKeys(`maps: panels[${index}]`, panel, ['title', 'values']);
    checkLength(`maps: panels[${index}]`, panel.values, rows * columns, `its shape is [${rows}, ${columns}]`);
    const pixels = new Uint8Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const value = panel.values[row * columns + column];
        if (!Number.isFinite(value)) continue;
        pixels[(rows - 1 - row) * columns + column] = Math.max(1, Math.min(LEVELS, Math.round(level(value)) || 1));
      }
    }
    const around = { title: panel.title, x, y, width, height, boundaries };
    return frame('maps', around, { x: [], y: [], draw: ({ box }) => image({ pixels, columns, colors }, box) });
  });
  const bar = colorBar(scale, colors, height, MARGIN_TOP + (panels[0].title === undefined ? 0 : TITLE_HEIGHT));
  return titled(grid([grid(figures, { columns: options.columns }), bar]), options.title);
}
