import type { ChannelInfo, ParameterInfo, Scaling, SurrogateInfo } from '@pnode/model';
import type { RunSource } from '../run.js';
import { pooled, summarize, type ChannelSummary } from './summary.js';

export interface ScalingOptions {
  /** Each channel to mean 0 and deviation 1, to the range [0, 1], or left as it is. */
  readonly channels: 'standard' | 'range' | 'none';
  /** The training range of each parameter becomes ± this. */
  readonly parameterReach: number;
}

export type Scalings = Pick<SurrogateInfo, 'parameters' | 'channels' | 'time'>;

/** Smaller for values that cover their range more evenly. They are sorted. */
const unevenness = (values: readonly number[]): number =>
  values.slice(1).reduce((sum, value, i) => sum + (value - values[i]) ** 2, 0) / (values.at(-1)! - values[0]) ** 2;

const spansDecades = (sorted: readonly number[]): boolean =>
  sorted[0] > 0 && sorted.at(-1)! >= 10 * sorted[0] && unevenness(sorted.map(Math.log)) < 0.99 * unevenness(sorted);

/**
 * Maps each parameter's range to ±`reach`. Those in `log` are mapped by their logarithms; by default, those that span
 * a decade or more and are spread more evenly that way.
 */
export function parameterScalings(runs: readonly RunSource[], reach: number, log?: readonly string[]): ParameterInfo[] {
  const names = Object.keys(runs[0].mu);
  const unknown = log?.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new RangeError(`log: there is no parameter "${unknown}". Choose from ${names.join(', ')}.`);
  return names.map((name) => {
    const sorted = runs.map(({ mu }) => mu[name]).sort((a, b) => a - b);
    const range = [sorted[0], sorted[sorted.length - 1]] as const;
    const isLog = log ? log.includes(name) : spansDecades(sorted);
    if (isLog && range[0] <= 0)
      throw new RangeError(`log: "${name}" goes down to ${range[0]}, which has no logarithm. Leave it out.`);
    const [low, high] = isLog ? range.map(Math.log) : range;
    const unit = runs[0].units?.parameters?.[name];
    const scaling = { offset: (low + high) / 2, scale: (high - low) / 2 / reach || 1 };
    return { name, range, ...scaling, ...(isLog && { log: true }), ...(typeof unit === 'string' && { unit }) };
  });
}

/** A channel may be round-off if it varies by less than this share of the largest values in the data. */
const ROUND_OFF = 1e-6;

function channelScaling(own: ChannelSummary, kind: ScalingOptions['channels'], largest: number): Scaling {
  if (kind === 'none') return { offset: 0, scale: 1 };
  const deviation = Math.sqrt(own.scatter / own.count);
  const [offset, scale] = kind === 'range' ? [own.low, own.high - own.low] : [own.mean, deviation];
  // Round-off is new in every snapshot. At full size it would be all that the loss sees, and it cannot be learnt.
  const isRoundOff = deviation < ROUND_OFF * largest && own.changes > own.scatter;
  // A constant channel gets a scale so small that the decoder's noise cannot show in it.
  return { offset, scale: (isRoundOff ? 1e3 : 1) * scale || 1e-9 * Math.abs(offset) || 1e-30 };
}

/** `summaries` has the summary of each run. */
export function channelScalings(
  [{ channels, units }]: readonly RunSource[],
  summaries: readonly ChannelSummary[][],
  kind: ScalingOptions['channels'],
): ChannelInfo[] {
  const totals = summaries[0].map((_, i) => summaries.map((own) => own[i]).reduce(pooled));
  const largest = totals.reduce((most, { low, high }) => Math.max(most, -low, high), 0);
  return totals.map((total, i) => {
    const name = channels?.[i] ?? `u${i}`;
    const unit = units?.channels?.[name];
    return { name, ...channelScaling(total, kind, largest), ...(typeof unit === 'string' && { unit }) };
  });
}

export const durationOf = ({ t }: RunSource): number => t[t.length - 1] - t[0];

export const longestOf = <R extends RunSource>(runs: readonly R[]): R =>
  runs.reduce((a, b) => (durationOf(b) > durationOf(a) ? b : a));

/** Time is shifted to each run's start, and the longest run lasts 1. */
export function timeScaling(runs: readonly RunSource[]): Scalings['time'] {
  const [longest, unit] = [longestOf(runs), runs[0].units?.time];
  return { offset: longest.t[0], scale: durationOf(longest), ...(unit !== undefined && { unit }) };
}

/** The scalings that the training runs call for. */
export const scalingsOf = (runs: readonly RunSource[], { channels, parameterReach }: ScalingOptions): Scalings => ({
  parameters: parameterScalings(runs, parameterReach),
  channels: channelScalings(runs, runs.map(summarize), channels),
  time: timeScaling(runs),
});
