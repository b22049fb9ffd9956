import { finite, refuse, whole } from '../checks.js';
import { PhaseError } from '../error.js';
import { modulus } from '../numeric/eigenvalues.js';
import { scatter } from '../numeric/scatter.js';
import { norm } from '../numeric/vectors.js';
import { scaledDistance } from '../system/field.js';
import { advance, checkRepeatable, evenTimes, flowAt, follow, openFlow, type Flow } from '../system/flow.js';
import { checkVariable, leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { attractingCycle } from './find-cycle.js';
import { closesEarly, shoot, type Cycle } from './shooting.js';

export interface DoublingOptions extends SpanOptions {
  /** The name of the parameter to vary. */
  readonly parameter: string;
  /** From the first value, where the motion must be periodic, to the last, which may be lower. */
  readonly range: readonly [number, number];
  /** The most doublings to find. Default 3. */
  readonly count?: number;
}

export interface PeriodDoubling {
  readonly parameter: number;
  /** A state on the orbit that loses its stability, and that orbit's period. */
  readonly state: number[];
  readonly period: number;
  readonly extrapolated: boolean;
}

export interface Cascade {
  readonly doublings: PeriodDoubling[];
  /** The orbits that were followed, each with the modulus of its largest multiplier. */
  readonly path: { readonly parameter: number; readonly period: number; readonly multiplier: number }[];
  /** `lost`: no stable periodic orbit was found beyond the end of the path. */
  readonly end: 'count' | 'range' | 'lost';
}

/** An orbit at the share `s` of the way through the range. */
interface Station extends Cycle {
  readonly s: number;
}

const LONGEST_STEP = 1 / 40;
const SHORTEST_STEP = 1e-7;

/** The least real multiplier, which passes −1 at a doubling. */
const flip = ({ multipliers }: Cycle): number =>
  Math.min(0, ...multipliers.filter(({ im }) => im === 0).map(({ re }) => re));

class Follower {
  constructor(readonly flowAt: (s: number) => Flow) {}

  /** The same orbit as `from` at another place. */
  move(from: Station, s: number): Station | undefined {
    const [before, flow] = [this.flowAt(from.s), this.flowAt(s)];
    const cycle = shoot(flow, from.state, (from.period * (flow.period ?? 1)) / (before.period ?? 1));
    const size = norm(from.state.map((value, i) => value / flow.scale[i]));
    const isNear = cycle && scaledDistance(flow, cycle.state, from.state) < 0.1 * (1 + size);
    return isNear && Math.abs(modulus(cycle.multipliers[0]) - modulus(from.multipliers[0])) < 0.4
      ? { ...cycle, s }
      : undefined;
  }

  /** Where the multiplier is `target`, by the secant method from two orbits. */
  reach(target: number, first: Station, second: Station): Station | undefined {
    let [a, b] = [first, second];
    for (let iteration = 0; iteration < 20; iteration++) {
      const step = ((target - flip(b)) * (b.s - a.s)) / (flip(b) - flip(a));
      if (Math.abs(flip(b) - target) < 1e-7 || Math.abs(step) < 1e-9) return b;
      const next = Math.abs(step) < 1 ? this.move(b, b.s + step) : undefined;
      if (!next) break;
      [a, b] = [b, next];
    }
    // A field with corners has a multiplier that jumps, and can only come near.
    return Math.abs(flip(b) - target) < 0.05 ? b : undefined;
  }

  /** The orbit of twice the period that an unstable one sheds. */
  double(parent: Station): Station | undefined {
    const flow = this.flowAt(parent.s);
    const cycle = shoot(flow, advance(flow, nudge(flow, parent), 0, 100 * parent.period), 2 * parent.period);
    return cycle?.stable && !closesEarly(flow, cycle, 2) ? { ...cycle, s: parent.s } : undefined;
  }

  /** Whatever orbit attracts the motion a little further on, once `from` has ended or lost its stability. */
  resettle(from: Station): Station | undefined {
    const s = Math.min(1, from.s + LONGEST_STEP / 4);
    const flow = this.flowAt(s);
    const cycle = attractingCycle(
      { ...flow, start: nudge(flow, from) },
      { transient: 200 * from.period, duration: 40 * from.period },
    );
    return cycle && { ...cycle, s };
  }
}

function nudge({ scale }: Flow, { state }: Cycle): number[] {
  const [direction] = scatter(1, state.length);
  return state.map((value, i) => value + 1e-3 * (direction[i] - 0.4) * Math.max(scale[i], Math.abs(value)));
}

/**
 * Follows the attracting periodic orbit along a parameter, locates where a Floquet multiplier passes −1, and goes on
 * with the orbit of twice the period. Where an orbit ends in another way, the one that the motion jumps to is taken.
 *
 * The first orbit is found as in `periodicOrbit`. The default `tolerance` is 1e-9. Each step costs a few periods of
 * the system with its Jacobian, so each doubling costs twice the one before.
 */
export function periodDoublings(system: System, options: DoublingOptions): Cascade {
  const flow = openFlow('periodDoublings', system, options, ['parameter', 'range', 'count', ...SPAN_OPTIONS], 1e-9);
  const { caller } = flow;
  checkVariable(caller, system, options.parameter);
  const [from, to] = [0, 1].map((end) => finite(caller, `range[${end}]`, options.range?.[end]));
  if (from === to) refuse(caller, 'range', options.range, 'two different numbers');
  const count = whole(caller, 'count', options.count ?? 3, 1, 10);
  const valueAt = (s: number): number => from + s * (to - from);
  const follower = new Follower((s) => flowAt(flow, options.parameter, valueAt(s)));

  const firstFlow = follower.flowAt(0);
  checkRepeatable(firstFlow);
  const first = attractingCycle(firstFlow, spans(firstFlow, options, 600, 400));
  if (!first) {
    throw new PhaseError(
      'notFound',
      caller,
      `the motion does not settle on a periodic orbit at ${options.parameter} = ${from}. Begin the range where it does.`,
    );
  }

  const [doublings, path]: [Cascade['doublings'], Cascade['path']] = [[], []];
  const record = ({ s, period, multipliers }: Station): void =>
    void path.push({ parameter: valueAt(s), period, multiplier: modulus(multipliers[0]) });
  let here: Station | undefined = { ...first, s: 0 };
  let step = LONGEST_STEP;
  record(here);
  while (here && here.s < 1) {
    const next: Station | undefined = follower.move(here, Math.min(1, here.s + step));
    const doubling: Station | undefined = next && flip(next) < -1 ? follower.reach(-1, here, next) : undefined;
    if (next && doubling) {
      const { state, period, s } = doubling;
      const { y } = follow(follower.flowAt(s), state, evenTimes(0, period / 200, 200));
      doublings.push({
        parameter: valueAt(s),
        state,
        period,
        extrapolated: leavesSupport(system, follower.flowAt(s).mu, y),
      });
      record(doubling);
      if (doublings.length === count) return { doublings, path, end: 'count' };
      // Here the new orbit attracts briskly, and is still far from its own doubling.
      const parent: Station = follower.reach(-1.1, here, doubling) ?? next;
      if (parent.s >= 1) return { doublings, path, end: 'range' };
      step = Math.min(LONGEST_STEP, (parent.s - s) / 2);
      here = follower.double(parent) ?? follower.resettle(parent);
    } else if (next?.stable) {
      here = next;
      step = Math.min(LONGEST_STEP, 1.3 * step);
    } else if (step > SHORTEST_STEP) {
      step /= 4;
      continue;
    } else {
      here = follower.resettle(here);
      step = LONGEST_STEP / 4;
    }
    if (here) record(here);
  }
  return { doublings, path, end: here ? 'range' : 'lost' };
}
