import { finite, refuse } from '../checks.js';
import { PhaseError } from '../error.js';
import { axis, norm } from '../numeric/vectors.js';
import { openFlow } from '../system/flow.js';
import { checkState, stateIndex, type System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { crossings } from './returns.js';
import type { Samples } from './trajectory.js';

export interface PoincareOptions extends SpanOptions {
  /** The plane on which one state has a value, or on which `normal·x` has. */
  readonly plane:
    | { readonly state: string | number; readonly value: number }
    | { readonly normal: readonly number[]; readonly value: number };
  /** Which crossings count. Default `rising`. */
  readonly direction?: 'rising' | 'falling' | 'both';
}

/**
 * The states at which the trajectory crosses a plane, located to the solver's tolerance. Defaults: a `transient` of
 * 500 time scales and a `duration` of 10,000. Throws if there is no crossing.
 */
export function poincareSection(system: System, options: PoincareOptions): Samples {
  const flow = openFlow('poincareSection', system, options, ['plane', 'direction', ...SPAN_OPTIONS]);
  const { caller, size } = flow;
  const { plane, direction = 'rising' } = options;
  const value = finite(caller, 'plane.value', plane?.value);
  const normal =
    'normal' in plane
      ? checkState(caller, 'plane.normal', system, plane.normal)
      : axis(size, stateIndex(caller, system, plane.state));
  if (norm(normal) === 0) refuse(caller, 'plane.normal', normal, 'a direction');
  if (!['rising', 'falling', 'both'].includes(direction))
    refuse(caller, 'direction', direction, 'rising, falling or both');
  const when = (_: number, x: Float64Array): number => normal.reduce((sum, weight, i) => sum + weight * x[i], -value);
  const event = { when, direction: direction === 'both' ? undefined : direction };
  const { t, states, extrapolated, last } = crossings(flow, event, spans(flow, options, 500, 10_000));
  if (t.length > 0) return { t, states, extrapolated };
  const end = last.map((component) => Number(component.toPrecision(4))).join(', ');
  throw new PhaseError(
    'notFound',
    caller,
    `the trajectory never crosses the plane, and ends at (${end}). Move the plane.`,
  );
}
