import { SolveError } from '@pnode/ode/float64';
import { shoot } from '../cycles/shooting.js';
import { PhaseError } from '../error.js';
import { countPeriods } from '../motion/returns.js';
import { vertex } from '../numeric/parabola.js';
import { column, mean } from '../numeric/vectors.js';
import { advance, evenTimes, flowAt, follow, forcingPeriod, openFlow, type Flow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import { checkSweep, type Sweep } from '../system/sweep.js';
import { stateIndex, type System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';

export interface ResponseOptions extends SpanOptions, Sweep {
  /** The state to measure, by name or position. Default: the first. */
  readonly state?: string | number;
}

/** The steady motion at one value of the parameter. */
export interface Response {
  readonly parameter: number;
  /** Half the distance from the state's least value to its greatest. */
  readonly amplitude: number;
  /** By how much its component at the forcing's frequency follows cos(2πt/period), in radians from −π to π. */
  readonly lag: number;
  /** Whether the motion has the period of the forcing. If not, it was measured over `duration`. */
  readonly periodic: boolean;
  readonly extrapolated: boolean;
}

const PER_PERIOD = 256;
/** Periods of simulation before the orbit is closed, so that it is the one which attracts the start. */
const APPROACH = 30;

/** The greatest value, from the parabola through the greatest sample and its neighbours. */
function peak(values: readonly number[]): number {
  const k = values.reduce((best, value, i) => (value > values[best] ? i : best), 0);
  return k === 0 || k === values.length - 1 ? values[k] : vertex(values[k - 1], values[k], values[k + 1]);
}

function respond(flow: Flow, index: number, options: SpanOptions): Omit<Response, 'parameter'> {
  const period = forcingPeriod(flow);
  const { skipped, count } = countPeriods(flow.caller, period, spans(flow, options, 1000 * Math.PI, 100 * Math.PI));
  const approach = Math.min(APPROACH, skipped);
  let state = advance(flow, flow.start, 0, approach * period);
  let cycle = shoot(flow, state, period);
  if (!cycle?.stable) {
    state = advance(flow, state, 0, (skipped - approach) * period);
    cycle = shoot(flow, state, period);
  }
  const steady = cycle?.stable ? cycle : undefined;
  // Two more samples give every one in the period its neighbours.
  const times = evenTimes(0, period / PER_PERIOD, (steady ? 1 : Math.min(count, 4000)) * PER_PERIOD + 2);
  const { y } = follow(flow, steady?.state ?? state, times);
  const values = column(y, index);
  const project = (wave: (angle: number) => number): number =>
    mean(values.slice(0, -2).map((value, k) => value * wave((2 * Math.PI * k) / PER_PERIOD)));
  return {
    amplitude: (peak(values) + peak(values.map((value) => -value))) / 2,
    lag: Math.atan2(project(Math.sin), project(Math.cos)),
    periodic: steady !== undefined,
    extrapolated: leavesSupport(flow.system, flow.mu, y),
  };
}

/**
 * The steady response of a forced system at each value of a parameter, which is usually the forcing's frequency.
 *
 * The steady orbit is found by shooting, so light damping costs no more than heavy. Where no orbit of the forcing's
 * period is stable, the motion is measured for a `duration` of 50 periods after a `transient` of 500. Where two are,
 * the result is the one nearer to the motion from `start`. The values are independent of each other.
 */
export function frequencyResponse(system: System, options: ResponseOptions): Response[] {
  const flow = openFlow('frequencyResponse', system, options, ['parameter', 'values', 'state', ...SPAN_OPTIONS]);
  checkSweep(flow.caller, system, options);
  const index = stateIndex(flow.caller, system, options.state ?? 0);
  return options.values.map((parameter) => {
    try {
      return { parameter, ...respond(flowAt(flow, options.parameter, parameter), index, options) };
    } catch (error) {
      if (!(error instanceof SolveError)) throw error;
      throw new PhaseError(
        'notFound',
        flow.caller,
        `there is no steady response at ${options.parameter} = ${parameter}. Use a weaker force. ${error.message}`,
      );
    }
  });
}
