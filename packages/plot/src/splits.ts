import { extent } from './axis.js';
import { checkKeys } from './checks.js';
import type { Figure } from './figure.js';
import { FRAME_KEYS, type FrameOptions } from './frame.js';
import type { Series } from './pen.js';
import { chart } from './series.js';

/** Each point is [x, y], or [x] where there is one parameter. */
type Points = readonly (readonly number[])[];

export interface SplitOptions extends FrameOptions {
  readonly train: Points;
  readonly validation?: Points;
  readonly test?: Points;
}

const MARKERS = { train: 'circle', validation: 'square', test: 'triangle' } as const;

/** The training, validation and test points in a space of one or two parameters, told apart by shape and colour. */
export function parameterSplits(options: SplitOptions): Figure {
  checkKeys('parameterSplits', options, [...FRAME_KEYS, 'train', 'validation', 'test']);
  const { train, validation = [], test = [], ...around } = options;
  const all = [...train, ...validation, ...test];
  const dimensions = all[0]?.length;
  if (!(dimensions === 1 || dimensions === 2) || all.some((point) => point.length !== dimensions)) {
    throw new RangeError('parameterSplits: give at least one point, and all of them as [x] or all as [x, y].');
  }
  const series = (['train', 'validation', 'test'] as const).map((split): Series => {
    const members = { train, validation, test }[split];
    const [x, y] = [0, 1].map((axis) => members.map((point) => point[axis] ?? 0));
    return { label: members.length > 0 ? split : undefined, x, y, marker: MARKERS[split], size: 6 };
  });
  const x = {
    domain: extent(
      series.map((one) => one.x),
      around.x?.log,
      0.1,
    ),
    ...around.x,
  };
  const y = {
    domain: extent(
      series.map((one) => one.y),
      around.y?.log,
      0.1,
    ),
    ...around.y,
  };
  const layout = dimensions === 1 ? { height: 50, ...around, y: { ticks: [] } } : { height: 260, ...around, y };
  return chart('parameterSplits', { width: 400, ...layout, x, series }, 'none');
}
