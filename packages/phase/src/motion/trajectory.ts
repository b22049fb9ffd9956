import { whole } from '../checks.js';
import { advance, evenTimes, follow, openFlow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';

export interface TrajectoryOptions extends SpanOptions {
  /** How many evenly spaced states to return, both ends included. Default 5,001. */
  readonly samples?: number;
}

/** States along one trajectory: `states[k]` at the time `t[k]`. */
export interface Samples {
  readonly t: number[];
  readonly states: number[][];
  /** Whether they leave a learned system's training data. */
  readonly extrapolated: boolean;
}

/** The trajectory from `start`. Defaults: no `transient`, and a `duration` of 500 time scales. */
export function trajectory(system: System, options: TrajectoryOptions = {}): Samples {
  const flow = openFlow('trajectory', system, options, ['samples', ...SPAN_OPTIONS]);
  const count = whole(flow.caller, 'samples', options.samples ?? 5001, 2);
  const { transient, duration } = spans(flow, options, 0, 500);
  const { t, y } = follow(
    flow,
    advance(flow, flow.start, 0, transient),
    evenTimes(transient, duration / (count - 1), count),
  );
  return { t, states: y, extrapolated: leavesSupport(system, flow.mu, y) };
}
