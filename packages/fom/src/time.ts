import { checkOptions } from '@pnode/engine/options';
import type { Method } from '@pnode/ode/float64';
import { checkCount, checkObject, checkPositive, show } from './checks.js';

/** How a problem steps from t = 0. Give two of `dt`, `steps` and the final time `T`. */
export interface TimeDefinition {
  readonly dt?: number;
  readonly steps?: number;
  readonly T?: number;
  /** A run keeps the initial state and each `every`-th step. Default 1. */
  readonly every?: number;
  /**
   * An implicit scheme such as `backwardEuler`, or an explicit one such as `rk4`. Default: the equation's own steps if
   * it has any, or else adaptive ones, for which `dt` only spaces the snapshots.
   */
  readonly method?: Method;
  /** Either of these makes the steps adaptive. Defaults 1e-9 and 1e-12. */
  readonly rtol?: number;
  readonly atol?: number;
  /** An implicit step is solved to this fraction of `scale`. Default 1e-10. */
  readonly tolerance?: number;
  /** Each channel's typical magnitude, for channels in unlike units. Default: the state's largest magnitude. */
  readonly scale?: readonly number[];
  /** The furthest that one Newton update may move each channel, which helps with long steps. Default: no limit. */
  readonly maxUpdate?: readonly number[];
}

/** The steps of one run, by the names under which they can be set. */
export interface Schedule {
  readonly nt: number;
  readonly dt: number;
  readonly T: number;
  readonly every: number;
}

/** How far T and nt·dt may differ and still count as equal. */
const ROUNDING = 1e-9;

export function checkTime(caller: string, time: TimeDefinition, channels: number): void {
  checkObject(caller, 'time', time);
  checkOptions(`${caller}, time`, time, [
    'dt',
    'steps',
    'T',
    'every',
    'method',
    'rtol',
    'atol',
    'tolerance',
    'scale',
    'maxUpdate',
  ]);
  const { method } = time;
  if (method !== undefined)
    checkObject(caller, 'time.method (an imported scheme, such as backwardEuler or rk4)', method);
  for (const name of ['rtol', 'atol'] as const) {
    if (time[name] === undefined) continue;
    checkPositive(caller, `time.${name}`, time[name]);
    if (method && ('stepper' in method || ('a' in method && !method.error))) {
      throw new TypeError(
        `${caller}: ${method.name} takes equal steps, so time.${name} has no effect. Remove one of the two.`,
      );
    }
  }
  if ([time.dt, time.steps, time.T].filter((value) => value !== undefined).length !== 2) {
    throw new TypeError(`${caller}: time needs exactly two of dt, steps and T.`);
  }
  for (const name of ['scale', 'maxUpdate'] as const) {
    if (time[name] === undefined || time[name].length === channels) continue;
    throw new RangeError(`${caller}: time.${name} is ${show(time[name])}; expected a magnitude for each channel.`);
  }
}

/**
 * Two of dt, T and nt fix the third. Those in `overrides` come first, then the definition's own, in that order.
 * If T is not a whole number of steps, dt is shortened until it is.
 */
export function scheduleOf(caller: string, time: TimeDefinition, overrides: Partial<Schedule>): Schedule {
  const own = { dt: time.dt, T: time.T, nt: time.steps };
  const chosen = { dt: overrides.dt, T: overrides.T, nt: overrides.nt };
  for (const name of ['dt', 'T', 'nt'] as const) {
    if (Object.values(chosen).filter((value) => value !== undefined).length < 2) chosen[name] ??= own[name];
    if (chosen[name] !== undefined) (name === 'nt' ? checkCount : checkPositive)(caller, name, chosen[name]);
  }

  const nt = chosen.nt ?? Math.ceil((chosen.T! / chosen.dt!) * (1 - ROUNDING));
  const T = chosen.T ?? nt * chosen.dt!;
  const fits = chosen.dt !== undefined && Math.abs(nt * chosen.dt - T) <= ROUNDING * T;
  if (!fits && chosen.dt !== undefined && chosen.nt !== undefined) {
    throw new RangeError(
      `${caller}: nt = ${nt} steps of dt = ${chosen.dt} do not end at T = ${T}. Set only two of them.`,
    );
  }

  const every = overrides.every ?? time.every ?? 1;
  checkCount(caller, 'every', every);
  if (nt % every !== 0) {
    throw new RangeError(
      `${caller}: every is ${every}; expected a divisor of nt = ${nt}, so that the last step is kept.`,
    );
  }
  return { nt, dt: fits ? chosen.dt! : T / nt, T, every };
}
