import { DataError } from '../error.js';
import type { Run } from '../run.js';

/** What to take from a file of time series, where its own names do not say. */
export interface SeriesOptions {
  /** The time between samples, for a file that has no times. Default 1. */
  readonly dt?: number;
  /** The name of the column or array of times. Default: `time`, `t` and the like. */
  readonly time?: string;
  /** The names of the columns, or arrays, that are the state. Default: all the other columns, or the largest array. */
  readonly columns?: readonly string[];
  /** The columns that are parameters; a new run begins wherever one changes. Default: those constant in every run. */
  readonly parameters?: readonly string[];
  /** Which axis of an array is time, from 0. Default: the one that is as long as the times. */
  readonly timeAxis?: number;
}

export interface Series {
  /** They may differ in length. */
  readonly runs: readonly (Run & { readonly name: string })[];
  /** A sentence for each thing that was inferred or left out. */
  readonly notes: readonly string[];
}

const UNIT = String.raw`(_m?s|_sec|\s*[([/].*|\s+in\s.*)?$`;

/** Names for time, the surest first. A capital T may well be a temperature. */
const TIME_NAMES = [new RegExp(`^(times?|timestamp|seconds|tspan)${UNIT}`, 'i'), new RegExp(`^t${UNIT}`)];

export const findTimeName = (names: readonly string[]): string | undefined =>
  TIME_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name))).at(0);

export const noTimesNote = (name: string): string =>
  `${name} has no times, so the samples are taken to be 1 apart. Give their spacing with --dt.`;

/** Throws if a file has its own times, and `dt` is not their spacing away from any gaps. */
export function checkSpacing({ t, name }: Series['runs'][number], dt: number | undefined): void {
  if (dt === undefined) return;
  const own = t
    .subarray(1)
    .map((time, i) => time - t[i])
    .sort()[(t.length - 1) >> 2];
  if (Math.abs(own - dt) > 0.01 * dt) {
    throw new DataError(name, `its own times are ${Number(own.toPrecision(4))} apart, not ${dt}. Leave out --dt.`);
  }
}
