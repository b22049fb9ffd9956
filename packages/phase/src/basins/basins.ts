import { SolveError } from '@pnode/ode/float64';
import { countPeriods } from '../motion/returns.js';
import { scatter } from '../numeric/scatter.js';
import { checkRepeatable, evenTimes, follow, openFlow } from '../system/flow.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions, type Spans } from '../system/time-scale.js';
import type { Tail } from './attractors.js';
import { openPlane, PLANE_OPTIONS, type Basins, type Plane, type PlaneOptions } from './plane.js';

export interface BasinOptions extends SpanOptions, PlaneOptions {}

/** The parts of `basins`, so that its rows can be shared among threads. */
export interface BasinPlan extends Omit<Plane, 'starts'> {
  /** With the defaults filled in. */
  readonly spans: Spans;
  /** Follows the starts along one row, which is nearly all of the cost. */
  readonly tails: (row: number) => Tail[];
}

export function planBasins(system: System, options: BasinOptions): BasinPlan {
  const start = options.start ?? system.start ?? system.states?.map(() => 0);
  const flow = openFlow('basins', system, { ...options, start }, [...PLANE_OPTIONS, ...SPAN_OPTIONS], 1e-6);
  const { starts, ...plane } = openPlane(flow, flow.start, options);
  checkRepeatable(flow);
  const span = spans(flow, options, 300, 100);
  const { period } = flow;
  const periods = period === undefined ? undefined : countPeriods(flow.caller, period, span);
  // Evenly spaced times could meet a cycle at the same few places every turn.
  const times =
    period && periods
      ? evenTimes(periods.skipped * period, period, periods.count)
      : scatter(32, 1)
          .map(([share]) => span.transient + share * span.duration)
          .sort((a, b) => a - b);

  function tail(from: number[]): Tail {
    try {
      return follow(flow, from, [0, ...times], { maxSteps: 2e5 }).y.slice(1);
    } catch (error) {
      if (error instanceof SolveError) return undefined;
      throw error;
    }
  }
  return { ...plane, spans: span, tails: (row) => starts(row).map(tail) };
}

/**
 * Which attractor each start in a plane reaches. Attractors may be points, cycles or chaotic, and need not be known:
 * trajectories whose late states come close are grouped. A trajectory that cannot be followed, or ends a thousand
 * widths of the plane away, has escaped.
 *
 * Defaults: a `transient` of 300 time scales, a `duration` of 100 and a `tolerance` of 1e-6. A transient that is too
 * short splits an attractor, or joins two. The cost is one trajectory for each cell.
 */
export function basins(system: System, options: BasinOptions): Basins {
  const plan = planBasins(system, options);
  for (let row = 0; row < plan.rows; row++) plan.tails(row).forEach(plan.add);
  return plan.finish();
}
