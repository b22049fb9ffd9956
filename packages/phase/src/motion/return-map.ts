import { PhaseError } from '../error.js';
import { column } from '../numeric/vectors.js';
import { openFlow } from '../system/flow.js';
import { stateIndex, type System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { maxima } from './returns.js';

export interface ReturnMapOptions extends SpanOptions {
  /** The state whose maxima are taken, by name or position. Default: the first. */
  readonly state?: string | number;
}

/** The maximum `next[k]` follows `current[k]`, which is at the time `t[k]`. */
export interface ReturnMap {
  readonly t: number[];
  readonly current: number[];
  readonly next: number[];
  readonly extrapolated: boolean;
}

/**
 * Each maximum of one state against the one before. Defaults: a `transient` of 500 time scales and a `duration` of
 * 10,000. Lorenz, J. Atmos. Sci. 20 (1963).
 */
export function returnMap(system: System, options: ReturnMapOptions = {}): ReturnMap {
  const flow = openFlow('returnMap', system, options, ['state', ...SPAN_OPTIONS]);
  const index = stateIndex(flow.caller, system, options.state ?? 0);
  const { t, states, extrapolated } = maxima(flow, index, spans(flow, options, 500, 10_000));
  if (t.length < 2) {
    throw new PhaseError(
      'notFound',
      flow.caller,
      `${system.states[index]} has fewer than two maxima. Choose a state that oscillates, or a longer duration.`,
    );
  }
  const peaks = column(states, index);
  return { t: t.slice(0, -1), current: peaks.slice(0, -1), next: peaks.slice(1), extrapolated };
}
