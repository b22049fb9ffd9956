import { checkOptions, goldenRatio, noise, range } from '@pnode/engine';
import { varies } from '../varies.js';
import { squaredDistance } from '../vectors.js';
import { pointOf, type Point, type Span } from './coordinates.js';

export type Values = Readonly<Record<string, number>>;

const MOST_SUGGESTED = 1000;

/** Candidates are drawn from a box this much wider on each side, and moved in, so that faces and corners get some. */
const OVERHANG = 0.12;

/** `count` evenly spread points of the unit box. */
export function scatter(count: number, axes: number, seed: number): Point[] {
  const ratio = goldenRatio(axes);
  return range(count).map((i) =>
    range(axes).map((k) => {
      const fraction = (noise(k, seed) + i / ratio ** (k + 1)) % 1;
      return Math.min(1, Math.max(0, fraction * (1 + 2 * OVERHANG) - OVERHANG));
    }),
  );
}

/** The value at a fraction of a range, with no more digits than resolve a ten-thousandth of it. */
function valueAt({ range: [low, high], log }: Span, fraction: number): number {
  if (fraction === 0 || fraction === 1) return fraction === 0 ? low : high;
  const value = log ? low * (high / low) ** fraction : low + (high - low) * fraction;
  const digits = 4 + Math.ceil(Math.log10(Math.abs(value) / (log ? Math.min(value, high - low) : high - low)));
  return Math.min(high, Math.max(low, Number(value.toPrecision(Math.min(17, Math.max(1, digits))))));
}

/** The parameters at a point, which has a coordinate for each span that varies. */
export function valuesAt(spans: readonly Span[], point: Point): Values {
  const varying = spans.filter(varies);
  return Object.fromEntries(
    spans.map((span) => [span.name, varies(span) ? valueAt(span, point[varying.indexOf(span)]) : span.range[0]]),
  );
}

export function checkDesign(spans: readonly Span[], count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MOST_SUGGESTED) {
    throw new RangeError(`The count of runs to suggest is ${count}. Give a whole number from 1 to ${MOST_SUGGESTED}.`);
  }
  for (const { name, range: ends, log } of spans) {
    const found = `The range of "${name}" is ${ends[0]} to ${ends[1]}`;
    if (!(ends[0] <= ends[1] && Number.isFinite(ends[1] - ends[0]))) {
      throw new RangeError(`${found}. Give two finite numbers, the lower first.`);
    }
    if (log && ends[0] <= 0) throw new RangeError(`${found}, but its axis is logarithmic. Give values above 0.`);
  }
  if (spans.length === 0)
    throw new RangeError('There are no parameters, so there is nothing to choose. Give the runs some.');
  if (!spans.some(varies)) {
    throw new RangeError(`No parameter varies. Give one a range, as in --range ${spans[0].name}=low:high.`);
  }
}

export interface DesignOptions {
  /** The parameters of the runs that there are already. */
  readonly known?: readonly Values[];
  /** How much a run is wanted at a point, above 0. Runs end up spaced in inverse proportion. Default 1. */
  readonly need?: (point: Point) => number;
  /** Default 0. */
  readonly seed?: number;
}

/**
 * The parameters of `count` new runs within `spans`, most useful first. Each is where its distance from the known runs
 * and from those chosen before it, times the need there, is greatest. With no known runs, the first is the centre.
 */
export function spreadRuns(spans: readonly Span[], count: number, options: DesignOptions = {}): Values[] {
  checkOptions('spreadRuns', options, ['known', 'need', 'seed']);
  checkDesign(spans, count);
  const { known = [], need = () => 1, seed = 0 } = options;
  const axes = spans.filter(varies).length;
  const candidates = [range(axes).map(() => 0.5), ...scatter(2000 + 8 * count, axes, seed)];
  const [needs, room] = [candidates.map((point) => need(point) ** 2), candidates.map(() => Infinity)];
  function occupy(point: Point): void {
    candidates.forEach((own, i) => (room[i] = Math.min(room[i], needs[i] * squaredDistance(own, point))));
  }
  for (const mu of known) occupy(pointOf(spans, mu));
  return range(count).map(() => {
    const point = candidates[room.reduce((best, own, i) => (own > room[best] ? i : best), 0)];
    occupy(point);
    return valuesAt(spans, point);
  });
}
