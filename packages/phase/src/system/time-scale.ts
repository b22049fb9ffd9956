import { notNegative, positive } from '../checks.js';
import { columnMeans, norm } from '../numeric/vectors.js';
import { jacobianAt, scaledDistance, slopeAt } from './field.js';
import { evenTimes, follow, type Flow, type FlowOptions } from './flow.js';

const SAMPLES = 200;

/**
 * The time in which the motion turns through about a radian, so that default durations suit any unit of time: the
 * spread of a trial trajectory over its speed. The trial grows until it spans 50 such times.
 */
export function timeScale(flow: Flow): number {
  if (flow.period !== undefined) return flow.period / (2 * Math.PI);
  const { scale, start } = flow;
  const rate = norm(jacobianAt(flow, start).flatMap((row, i) => row.map((value, j) => (value * scale[j]) / scale[i])));
  let estimate = rate > 0 && rate < Infinity ? 1 / rate : 1;
  for (let trial = 0; trial < 6; trial++) {
    const span = 100 * estimate;
    const { t, y } = follow(flow, start, evenTimes(0, span / SAMPLES, SAMPLES));
    const centre = columnMeans(y);
    const spread = norm(y.map((x) => scaledDistance(flow, x, centre)));
    const speed = norm(y.map((x, k) => norm(slopeAt(flow, x, t[k]).map((value, i) => value / scale[i]))));
    // At rest, both are rounding error.
    if (!(spread > 1e3 * flow.solver.rtol && speed > 0 && spread < Infinity)) break;
    estimate = spread / speed;
    if (span >= 50 * estimate) break;
  }
  return estimate;
}

/** Options of a tool that lets a trajectory settle and then watches it. Their defaults are in time scales. */
export interface SpanOptions extends FlowOptions {
  /** The time that is discarded first. */
  readonly transient?: number;
  /** The time that is watched after it. */
  readonly duration?: number;
}

export const SPAN_OPTIONS = ['transient', 'duration'] as const;

/** Fills in the two spans, given their defaults in time scales. */
export function spans(
  flow: Flow,
  options: SpanOptions,
  transient: number,
  duration: number,
): { transient: number; duration: number } {
  const unit = options.transient === undefined || options.duration === undefined ? timeScale(flow) : 1;
  return {
    transient: notNegative(flow.caller, 'transient', options.transient ?? transient * unit),
    duration: positive(flow.caller, 'duration', options.duration ?? duration * unit),
  };
}
