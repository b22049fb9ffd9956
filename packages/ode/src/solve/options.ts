import type { Tableau } from '@pnode/engine';
import { checkOptions } from '@pnode/engine/options';
import type { FixedStepMethod } from '../implicit/stepper.js';
import { checkBand, firstNotFinite, type Band, type JacobianFunction, type PerComponent } from '../system.js';
import type { SolveEvent } from './events.js';
import type { AdaptiveMethod } from './integrator.js';

export type Method = Tableau | AdaptiveMethod | FixedStepMethod;

export interface SolveOptions {
  /** Default `automatic`, which copes with stiff problems too. */
  readonly method?: Method;
  /** Each step's error is held to about `atol + rtol·|y|`. Defaults 1e-6 and 1e-9. */
  readonly rtol?: PerComponent;
  readonly atol?: PerComponent;
  /** Take equal steps of at most this size, with no error control. Needs a `method`. */
  readonly dt?: number;
  /** The size of the first step. Default: estimated. It is held to eight times the estimate. */
  readonly firstStep?: number;
  /** The largest step size. Default: none. */
  readonly maxStep?: number;
  /** The most steps to try, rejected ones included. Default 1,000,000. */
  readonly maxSteps?: number;
  /** Times at which the right-hand side is not smooth, in any order. No step crosses one. */
  readonly jumps?: ArrayLike<number>;
  readonly events?: readonly SolveEvent[];
  /** The points in each step at which events are checked. Two zeros between neighbours are missed. Default 8. */
  readonly eventSamples?: number;
  /** Keep every step's interpolant, for the solution's `at`. Default false. */
  readonly dense?: boolean;
  /** For the implicit methods. Defaults: a dense Jacobian, estimated by differences. */
  readonly band?: Band;
  readonly jacobian?: JacobianFunction;
}

const KNOWN = [
  'method',
  'rtol',
  'atol',
  'dt',
  'firstStep',
  'maxStep',
  'maxSteps',
  'jumps',
  'events',
  'eventSamples',
  'dense',
  'band',
  'jacobian',
] as const;

export function refuse(name: string, received: unknown, expected: string): never {
  throw new RangeError(`solve: ${name} is ${String(received)}; expected ${expected}.`);
}

function checkPositive(name: string, value: number | undefined): void {
  if (value !== undefined && !(typeof value === 'number' && value > 0))
    refuse(name, value, 'a positive number, in reverse time too');
}

function checkList(name: string, values: ArrayLike<number>, least: number): void {
  if (typeof values !== 'object' || !(values?.length >= least)) {
    refuse(name, JSON.stringify(values), least ? 'an array of at least one number' : 'an array of numbers');
  }
}

function checkTimes(name: string, times: ArrayLike<number>, least: number): void {
  checkList(name, times, least);
  const broken = firstNotFinite(times);
  if (broken >= 0) refuse(`${name}[${broken}]`, times[broken], 'a finite number');
}

function checkMethod({ method, dt, firstStep, maxStep }: SolveOptions): void {
  if (method !== undefined && (typeof method !== 'object' || typeof method?.name !== 'string')) {
    refuse('method', JSON.stringify(method), 'an imported method, such as tsitouras or rodas5p');
  }
  if (dt === undefined) {
    if (method && ('stepper' in method || ('a' in method && !method.error))) {
      refuse('dt', dt, `a step size, because ${method.name} has no error estimate`);
    }
  } else if (method === undefined || method.name === 'automatic') {
    refuse('method', 'automatic', 'one that suits the fixed step dt, such as rk4, or rodas5p if the problem is stiff');
  } else if (firstStep !== undefined || maxStep !== undefined) {
    refuse('dt', dt, 'neither firstStep nor maxStep beside it');
  }
}

/** Throws at the first argument that is of the wrong kind. Tolerances are checked as they are read. */
export function checkArguments(
  rhs: unknown,
  y0: ArrayLike<number>,
  times: ArrayLike<number>,
  options: SolveOptions,
): void {
  if (typeof rhs !== 'function') refuse('the right-hand side', rhs, 'a function (t, y, dy) that writes into dy');
  checkList('y0', y0, 1);
  checkTimes('times', times, 1);
  const span = times[times.length - 1] - times[0];
  if (!Number.isFinite(span)) refuse('the span of times', span, 'a finite one');
  for (let i = 1; i < times.length; i++) {
    if (span < 0 ? times[i] > times[i - 1] : times[i] < times[i - 1]) {
      refuse(`times[${i}]`, `${times[i]}, after ${times[i - 1]}`, 'times that only rise or only fall');
    }
  }

  checkOptions('solve', options, KNOWN);
  checkMethod(options);
  checkBand('solve', options.band);
  checkPositive('dt', options.dt);
  checkPositive('firstStep', options.firstStep);
  checkPositive('maxStep', options.maxStep);
  checkPositive('maxSteps', options.maxSteps);
  const { jumps, events, eventSamples } = options;
  if (jumps !== undefined) checkTimes('jumps', jumps, 0);
  if (eventSamples !== undefined && !(Number.isInteger(eventSamples) && eventSamples > 0)) {
    refuse('eventSamples', eventSamples, 'a whole number from 1');
  }
  if (events !== undefined && !Array.isArray(events)) refuse('events', typeof events, 'an array of { when }');
  events?.forEach((event: SolveEvent, i) => {
    if (typeof event?.when !== 'function') refuse(`events[${i}].when`, event?.when, 'a function (t, y) of any sign');
    checkOptions(`solve: events[${i}]`, event, ['when', 'direction', 'stop']);
    if (![undefined, 'rising', 'falling'].includes(event.direction)) {
      refuse(`events[${i}].direction`, event.direction, '"rising" or "falling"');
    }
  });
}
