import { notNegative, positive } from '../checks.js';
import { norm } from '../numeric/vectors.js';
import { jacobianAt, scaledSpread, slopeAt } from './field.js';
import { evenTimes, follow, openFlow, type Flow, type FlowOptions } from './flow.js';
import type { System } from './system.js';

const SAMPLES = 200;
/** Default spans shrink to about this many evaluations of the field, which only a stiff system reaches. */
const BUDGET = 2e6;

/**
 * The time in which the motion turns through about a radian, so that default spans suit any unit of time: the spread
 * of a trial trajectory over its speed. The trial grows until it lasts 50 such times. `cost` is the number of
 * evaluations that it took for each unit of time.
 */
function timeScale(flow: Flow): { unit: number; cost: number } {
  if (flow.period !== undefined) return { unit: flow.period / (2 * Math.PI), cost: 0 };
  const { scale, start } = flow;
  const rate = norm(jacobianAt(flow, start).flatMap((row, i) => row.map((value, j) => (value * scale[j]) / scale[i])));
  let unit = rate > 0 && rate < Infinity ? 1 / rate : 1;
  let cost = 0;
  for (let trial = 0; trial < 6; trial++) {
    const span = 100 * unit;
    const { t, y, stats } = follow(flow, start, evenTimes(0, span / SAMPLES, SAMPLES));
    const spread = scaledSpread(flow, y);
    const speeds = y.map((x, k) => norm(slopeAt(flow, x, t[k]).map((value, i) => value / scale[i])));
    const speed = norm(speeds) / Math.sqrt(SAMPLES);
    cost = stats.evaluations / span;
    // At rest, both are the solver's error.
    if (!(spread > 10 * flow.solver.rtol && speed > 0 && spread < Infinity)) break;
    unit = spread / speed;
    if (span >= 50 * unit) break;
  }
  return { unit, cost };
}

/** Options of a tool that lets a trajectory settle and then watches it. Their defaults are in time scales. */
export interface SpanOptions extends FlowOptions {
  /** The time that is discarded first. */
  readonly transient?: number;
  /** The time that is watched after it. */
  readonly duration?: number;
}

export const SPAN_OPTIONS = ['transient', 'duration'] as const;

export interface Spans {
  readonly transient: number;
  readonly duration: number;
}

/** Fills in the two spans, given their defaults in time scales. `costOf` gives a tool's cost from a trajectory's. */
export function spans(
  flow: Flow,
  options: SpanOptions,
  transient: number,
  duration: number,
  costOf = (cost: number): number => cost,
): Spans {
  const isNeeded = (options.transient === undefined && transient > 0) || options.duration === undefined;
  const { unit, cost } = isNeeded ? timeScale(flow) : { unit: 1, cost: 0 };
  const affordable = (scales: number, share: number): number =>
    Math.min(scales * unit, (share * BUDGET) / costOf(cost));
  return {
    transient: notNegative(flow.caller, 'transient', options.transient ?? affordable(transient, 0.2)),
    duration: positive(flow.caller, 'duration', options.duration ?? affordable(duration, 1)),
  };
}

/** The spans that `options` give, with any that are missing taken from `usual`, which is in the system's time scales. */
export function defaultSpans(system: System, options: SpanOptions, usual: Spans): Spans {
  return spans(openFlow('defaultSpans', system, options, SPAN_OPTIONS), options, usual.transient, usual.duration);
}
