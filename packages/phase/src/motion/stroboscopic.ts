import { notNegative } from '../checks.js';
import { forcingPeriod, openFlow } from '../system/flow.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { strobe } from './returns.js';
import type { Samples } from './trajectory.js';

export interface StroboscopicOptions extends SpanOptions {
  /** The share of the period at which to look. Default 0. */
  readonly phase?: number;
}

/**
 * The state of a forced system once in each period. The spans are rounded to whole periods. Defaults: a `transient` of
 * 200 periods and a `duration` of 5,000.
 */
export function stroboscopicSection(system: System, options: StroboscopicOptions = {}): Samples {
  const flow = openFlow('stroboscopicSection', system, options, ['phase', ...SPAN_OPTIONS]);
  forcingPeriod(flow);
  const phase = notNegative(flow.caller, 'phase', options.phase ?? 0);
  const { t, states, extrapolated } = strobe(flow, spans(flow, options, 400 * Math.PI, 10_000 * Math.PI), phase);
  return { t, states, extrapolated };
}
