import type { SolveEvent } from '@pnode/ode/float64';
import { whole } from '../checks.js';
import { advance, evenTimes, follow, forcingPeriod, type Flow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { Spans } from '../system/time-scale.js';
import type { Samples } from './trajectory.js';

/** The moments at which a trajectory comes back to a surface, and where it is when the watch ends. */
export interface Returns extends Samples {
  readonly last: number[];
}

export function crossings(flow: Flow, event: SolveEvent, { transient, duration }: Spans): Returns {
  const settled = advance(flow, flow.start, 0, transient);
  const { y, events } = follow(flow, settled, [transient, transient + duration], { events: [event], eventSamples: 2 });
  const states = events.map((found) => found.y);
  const extrapolated = leavesSupport(flow.system, flow.mu, [...states, ...y]);
  return { t: events.map(({ t }) => t), states, extrapolated, last: y[1] };
}

/** Where one state peaks: its slope falls through zero. */
export function maxima(flow: Flow, index: number, spans: Spans): Returns {
  const slope = new Float64Array(flow.size);
  const when = (t: number, x: Float64Array): number => {
    flow.rhs(t, x, slope);
    return slope[index];
  };
  return crossings(flow, { when, direction: 'falling' }, spans);
}

/** The nearest whole numbers of periods to the spans. */
export function countPeriods(
  caller: string,
  period: number,
  { transient, duration }: Spans,
): { skipped: number; count: number } {
  const count = whole(caller, 'the number of periods', Math.max(1, Math.round(duration / period)));
  return { skipped: Math.round(transient / period), count };
}

/** The state once in each period of the forcing, at the share `phase` of it. */
export function strobe(flow: Flow, spans: Spans, phase = 0): Returns {
  const period = forcingPeriod(flow);
  const { skipped, count } = countPeriods(flow.caller, period, spans);
  const first = (skipped + phase) * period;
  const { t, y } = follow(flow, advance(flow, flow.start, 0, first), evenTimes(first, period, count));
  return { t, states: y, extrapolated: leavesSupport(flow.system, flow.mu, y), last: y[count - 1] };
}

/** The least number of returns, up to 64, after which the later half of them repeat to within `tolerance`. */
export function repeatLength(values: readonly number[], tolerance: number): number | undefined {
  const later = values.slice(values.length >> 1);
  for (let lag = 1; lag <= Math.min(64, values.length >> 1); lag++) {
    const before = values.length - later.length - lag;
    if (later.every((value, i) => Math.abs(value - values[before + i]) <= tolerance)) return lag;
  }
  return undefined;
}
