import * as Plot from '@observablehq/plot';
import type { Axis } from './axis.js';
import { checkBetween, checkKeys, checkLength } from './checks.js';
import { seriesColor } from './colors.js';
import type { Figure } from './figure.js';
import { frame, FRAME_KEYS, type FrameOptions, render, type View } from './frame.js';
import { SWATCH_WIDTH } from './legend.js';
import { image } from './raster.js';

export interface Region {
  /** Its name in the legend. A class without one is not listed. */
  readonly label?: string;
  /** Points to draw over the cells, such as the attractor of a basin. */
  readonly marks?: { readonly x: ArrayLike<number>; readonly y: ArrayLike<number> };
}

export interface RegionOptions extends Omit<FrameOptions, 'x' | 'y' | 'ranges'> {
  /** [rows, columns], row-major, with row 0 at the start of y: a position in `classes`. Other values are left blank. */
  readonly labels: ArrayLike<number>;
  readonly shape: readonly [number, number];
  /** Up to 255. Colours repeat after seven. */
  readonly classes: readonly Region[];
  /** `domain` is what the evenly spaced cells cover, edge to edge. */
  readonly x: Omit<Axis, 'log'> & Required<Pick<Axis, 'domain'>>;
  readonly y: Omit<Axis, 'log'> & Required<Pick<Axis, 'domain'>>;
}

function dots({ marks }: Region, view: View): Plot.Markish {
  if (!marks) return null;
  const [x, y] = [Float64Array.from(marks.x, view.x), Float64Array.from(marks.y, view.y)];
  return Plot.dot(x, { x, y, r: x.length < 10 ? 4.5 : 2, fill: '#fff', stroke: '#000', strokeWidth: 1 });
}

/** A plane of cells, each in the colour of its class, 380 pixels square by default. */
export function regions(options: RegionOptions): Figure {
  checkKeys('regions', options, [...FRAME_KEYS.filter((key) => key !== 'ranges'), 'labels', 'shape', 'classes']);
  const {
    labels,
    shape: [rows, columns],
    classes,
  } = options;
  checkLength('regions: labels', labels, rows * columns, `its shape is [${rows}, ${columns}]`);
  checkBetween('regions: the number of classes', classes.length, 0, 255);
  const colors = classes.map((_, k) => seriesColor('regions', undefined, k));
  const pixels = Uint8Array.from({ length: rows * columns }, (_, at) => {
    const label = labels[(rows - 1 - Math.floor(at / columns)) * columns + (at % columns)];
    return label in classes ? label + 1 : 0;
  });
  const swatch = (k: number): string => `<rect y="-6" width="${SWATCH_WIDTH}" height="12" fill="${colors[k]}"/>`;
  return frame(
    'regions',
    { width: 380, height: 380, ...options },
    {
      x: [],
      y: [],
      entries: classes.flatMap(({ label }, k) => (label === undefined ? [] : [{ label, swatch: swatch(k) }])),
      draw: (view) =>
        image({ pixels, columns, colors }, view.box) +
        render(
          view.box,
          classes.map((one) => dots(one, view)),
        ),
    },
  );
}
