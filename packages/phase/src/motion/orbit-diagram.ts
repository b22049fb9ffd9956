import { SolveError } from '@pnode/ode/float64';
import { column } from '../numeric/vectors.js';
import { checkRepeatable, flowAt, openFlow, type Flow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import { checkSweep, type Sweep } from '../system/sweep.js';
import { stateIndex, type System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { maxima, repeatLength, strobe } from './returns.js';

export interface OrbitDiagramOptions extends SpanOptions, Sweep {
  /** The state to record, by name or position. Default: the first. */
  readonly state?: string | number;
  /** Start each value where the one before ended, which follows one attractor and shows hysteresis. Default false. */
  readonly inherit?: boolean;
}

/** The long-term motion at one value of the parameter. */
export interface OrbitColumn {
  readonly parameter: number;
  /** The state once in each period of a forced system, and otherwise its maxima, or the value at which it rests. */
  readonly values: number[];
  /** After how many values they repeat, if they do within 64. */
  readonly repeats?: number;
  /** Why there are no values, if the trajectory could not be followed. */
  readonly failure?: string;
  readonly extrapolated: boolean;
}

/** Values repeat if they agree to a thousandth of their size, or of a tenth of the state's scale if that is more. */
export function countRepeats(values: readonly number[], scale: number): number | undefined {
  const size = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), scale / 10);
  return values.length === 1 ? 1 : repeatLength(values, 1e-3 * size);
}

function watch(flow: Flow, index: number, options: SpanOptions): Omit<OrbitColumn, 'parameter'> & { last: number[] } {
  checkRepeatable(flow);
  // A trajectory that escapes can oscillate ever faster, and must not hold up the others.
  const limited = { ...flow, solver: { ...flow.solver, maxSteps: 1e6 } };
  try {
    const span = spans(limited, options, 400 * Math.PI, 200 * Math.PI);
    const { states, last, extrapolated } =
      flow.period === undefined ? maxima(limited, index, span) : strobe(limited, span);
    const values = states.length > 0 ? column(states, index) : [last[index]];
    return { values, repeats: countRepeats(values, flow.scale[index]), extrapolated, last };
  } catch (error) {
    if (!(error instanceof SolveError)) throw error;
    return {
      values: [],
      failure: error.message,
      extrapolated: leavesSupport(flow.system, flow.mu, [error.y]),
      last: flow.start,
    };
  }
}

/**
 * What the motion settles to at each value of a parameter. Defaults: a `transient` of 200 turns and a `duration` of
 * 100, where a turn is the period of the forcing or 2π time scales, and a `tolerance` of 1e-7. Without `inherit` the
 * values are independent, so a sweep can be split among threads.
 */
export function orbitDiagram(system: System, options: OrbitDiagramOptions): OrbitColumn[] {
  const flow = openFlow(
    'orbitDiagram',
    system,
    options,
    ['parameter', 'values', 'state', 'inherit', ...SPAN_OPTIONS],
    1e-7,
  );
  checkSweep(flow.caller, system, options);
  const index = stateIndex(flow.caller, system, options.state ?? 0);
  let { start } = flow;
  return options.values.map((parameter) => {
    const { last, ...found } = watch({ ...flowAt(flow, options.parameter, parameter), start }, index, options);
    if (options.inherit) start = last;
    return { parameter, ...found };
  });
}
