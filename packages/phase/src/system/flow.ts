import { checkOptions } from '@pnode/engine';
import { bogackiShampine, solve, type Method, type Solution, type SolveOptions } from '@pnode/ode/float64';
import { positive } from '../checks.js';
import { PhaseError } from '../error.js';
import { bind, dependsOnTime, rebind, type Field } from './field.js';
import { checkState, type System, type Values } from './system.js';

/** What every tool that follows a trajectory takes. */
export interface FlowOptions {
  /** Parameters that differ from the system's defaults. */
  readonly mu?: Values;
  /** The state at t = 0. Default: the system's. */
  readonly start?: ArrayLike<number>;
  /** Each step's error is held to about `tolerance·(|x| + scale/100)`. Default 1e-8, unless the tool gives another. */
  readonly tolerance?: number;
  /** Default: @pnode/ode's `automatic`, or `bogackiShampine` for a `kinked` system. */
  readonly method?: Method;
}

export const FLOW_OPTIONS = ['mu', 'start', 'tolerance', 'method'] as const;

/** A field, with where to start and how to solve it. */
export interface Flow extends Field {
  readonly start: number[];
  readonly solver: {
    readonly rtol: number;
    readonly atol: number[];
    readonly maxSteps: number;
    readonly method?: Method;
  };
}

/** How much looser default tolerances are for a kinked system, where each further digit costs steps at every kink. */
const KINKED_SLACK = 100;

/** Checks the options of a tool, whose own are `known`, and binds the system to them. */
export function openFlow<Options extends FlowOptions>(
  caller: string,
  system: System,
  options: Options,
  known: readonly (keyof Options & string)[],
  defaultTolerance = 1e-8,
): Flow {
  checkOptions(caller, options, [...known, ...FLOW_OPTIONS]);
  const field = bind(caller, system, options.mu);
  const start = checkState(caller, 'start', system, options.start ?? system.start ?? []);
  // A kink leaves a method of high order with only its cost.
  const [method, slack] = system.kinked ? [bogackiShampine, KINKED_SLACK] : [undefined, 1];
  const rtol = positive(caller, 'tolerance', options.tolerance ?? slack * defaultTolerance);
  const atol = field.scale.map((size) => (rtol * size) / 100);
  return { ...field, start, solver: { rtol, atol, maxSteps: 2e7, method: options.method ?? method } };
}

export function follow(flow: Flow, x: ArrayLike<number>, times: ArrayLike<number>, extra?: SolveOptions): Solution {
  const jacobian = flow.system.jacobian && flow.jacobian;
  return solve(flow.rhs, x, times, { ...flow.solver, jacobian, ...extra });
}

/** The state at time `to` of the trajectory that is at `x` at time `from`. */
export function advance(flow: Flow, x: ArrayLike<number>, from: number, to: number): number[] {
  return follow(flow, x, [from, to]).y[1];
}

/** The same flow at another value of one parameter. */
export const flowAt = (flow: Flow, name: string, value: number): Flow => ({ ...flow, ...rebind(flow, name, value) });

/** Throws if the field depends on time with no period, so that nothing in its motion need ever repeat. */
export function checkRepeatable(flow: Flow): void {
  if (flow.period === undefined && dependsOnTime(flow, flow.start)) forcingPeriod(flow);
}

export function forcingPeriod({ caller, period }: Field): number {
  if (period !== undefined) return period;
  throw new PhaseError(
    'noPeriod',
    caller,
    'the system has no forcing period. Declare its period, or add a forcing to it.',
  );
}

/** `count` times from `first`, `step` apart. */
export function evenTimes(first: number, step: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first + i * step);
}
