import { DataError } from '../error.js';
import type { ReadOptions } from '../options.js';
import type { Frame, NamedRun } from '../run.js';

/** What to take from a file of time series, where its own names do not say. */
export interface SeriesOptions extends ReadOptions {
  /** The columns that are parameters; a new run begins wherever one changes. Default: those constant in every run. */
  readonly parameters?: readonly string[];
}

export interface Series {
  /** They may differ in length. */
  readonly runs: readonly NamedRun[];
  /** A sentence for each thing that was inferred or left out. */
  readonly notes: readonly string[];
}

const UNIT = String.raw`(_m?s|_sec|\s*[([/].*|\s+in\s.*)?$`;
const DEGREES = String.raw`\s*[([/]\s*(°|deg|[KkCcFf]\b)`;

/** Names for time, the surest first. A capital T may well be a temperature. */
const TIME_NAMES = [new RegExp(`^(times?|timestamp|seconds|tspan)${UNIT}`, 'i'), new RegExp(`^t(?!${DEGREES})${UNIT}`)];

export const isTimeName = (name: string): boolean => TIME_NAMES.some((pattern) => pattern.test(name));

export const findTimeName = (names: readonly string[]): string | undefined =>
  TIME_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name))).at(0);

export const noTimesNote = (name: string): string =>
  `${name} has no times, so the samples are taken to be 1 apart. Give their spacing with --dt.`;

/** Throws if a file has its own times, and `dt` is not their spacing away from any gaps. */
export function checkSpacing({ t, name }: Frame, dt: number | undefined): void {
  if (dt === undefined) return;
  const own = t
    .subarray(1)
    .map((time, i) => time - t[i])
    .sort()[(t.length - 1) >> 2];
  if (Math.abs(own - dt) > 0.01 * dt) {
    throw new DataError(name, `its own times are ${Number(own.toPrecision(4))} apart, not ${dt}. Leave out --dt.`);
  }
}
