import type { Spread, System } from '@pnode/phase';
import type { FrameOptions } from '@pnode/plot';
import type { NamedSpan } from './options.js';
import { brief, type Cell } from './report.js';

const MOST_VALUES = 100_000;

/** The span's values, both ends included. */
export function valuesOf({ name, from, to, count }: NamedSpan, usual: number): number[] {
  const length = count ?? usual;
  if (!(Number.isInteger(length) && length >= 2 && length <= MOST_VALUES)) {
    throw new RangeError(`${name} is to take ${length} values; expected a whole number from 2 to ${MOST_VALUES}.`);
  }
  return Array.from({ length }, (_, k) => Number((from + (k * (to - from)) / (length - 1)).toPrecision(15)));
}

/** Runs of a few values: short enough to keep the threads evenly busy, and long enough to be worth sending. */
export function inPieces(values: readonly number[]): number[][] {
  const length = Math.ceil(values.length / 200);
  return Array.from({ length: Math.ceil(values.length / length) }, (_, k) =>
    values.slice(k * length, (k + 1) * length),
  );
}

/** The x axis of a diagram along a parameter, shaded where a learned system's data did not go. */
export function parameterAxis({ support }: System, { name, from, to }: NamedSpan): Pick<FrameOptions, 'x' | 'ranges'> {
  const domain = [Math.min(from, to), Math.max(from, to)] as const;
  const [low, high] = support && Object.hasOwn(support.parameters, name) ? support.parameters[name] : domain;
  const ranges = [
    { from: domain[0], to: low },
    { from: high, to: domain[1] },
  ]
    .filter((range) => range.from < range.to)
    .map((range, k) => (k === 0 ? { ...range, label: `${name} not in the training data` } : range));
  return { x: { label: name, domain }, ranges };
}

/** For a legend, as a narrow bar hides under its marker. */
export const showSpread = (spread: Spread | undefined): string =>
  spread
    ? ` (${brief(spread.low)} to ${brief(spread.high)}${spread.found < spread.members ? `, in ${spread.found} fits` : ''})`
    : '';

export const SPREAD_COLUMNS = ['lowest', 'highest', 'fits with it'];

export const spreadCells = (spread: Spread | undefined): Cell[] =>
  spread ? [spread.low, spread.high, `${spread.found} of ${spread.members}`] : [];
