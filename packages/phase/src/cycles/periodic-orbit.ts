import { positive, whole } from '../checks.js';
import { PhaseError } from '../error.js';
import type { Samples } from '../motion/trajectory.js';
import { checkRepeatable, evenTimes, follow, openFlow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { findCycle } from './find-cycle.js';
import { shoot, type Cycle } from './shooting.js';

export interface PeriodicOrbitOptions extends SpanOptions {
  /** Its length in periods of the forcing, or else in maxima of the state that varies most. */
  readonly turns?: number;
  /** A guess of the period. The search then starts from `start` itself, which can reach an orbit that repels. */
  readonly period?: number;
}

/** The orbit, with 500 steps along one period of it. */
export interface PeriodicOrbit extends Cycle, Samples {}

/**
 * A periodic orbit with its Floquet multipliers: by default the one that attracts `start`, or else a short unstable
 * one inside the attractor.
 *
 * After a `transient` of 600 time scales, the trajectory is watched for a `duration` of 1,000. Where it nearly closes,
 * Newton's method closes it (single shooting), to a `tolerance` of 1e-10. That fails for multipliers above about 1e6.
 */
export function periodicOrbit(system: System, options: PeriodicOrbitOptions = {}): PeriodicOrbit {
  const flow = openFlow('periodicOrbit', system, options, ['turns', 'period', ...SPAN_OPTIONS], 1e-10);
  const { caller, period: forcing } = flow;
  checkRepeatable(flow);
  const turns = options.turns === undefined ? undefined : whole(caller, 'turns', options.turns, 1, 1000);
  const guess = options.period === undefined ? undefined : positive(caller, 'period', options.period);
  const cycle =
    guess === undefined
      ? findCycle(flow, spans(flow, options, 600, 1000), turns)
      : shoot(flow, flow.start, forcing ? forcing * Math.max(1, Math.round(guess / forcing)) : guess);
  if (!cycle) {
    throw new PhaseError(
      'notFound',
      caller,
      'no periodic orbit was found. The motion may come to rest; or try another start, another number of turns or a longer duration.',
    );
  }
  const { t, y } = follow(flow, cycle.state, evenTimes(0, cycle.period / 500, 501));
  return { ...cycle, t, states: y, extrapolated: leavesSupport(system, flow.mu, y) };
}
