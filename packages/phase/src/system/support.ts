import { finite, type Range } from '../checks.js';
import { PhaseError } from '../error.js';
import type { System, Values } from './system.js';

/** The part of a range's width by which a state may pass it and still count as covered. */
const MARGIN = 0.05;

const learnedRange = ({ support }: System, name: string): Range | undefined =>
  support && Object.hasOwn(support.parameters, name) ? support.parameters[name] : undefined;

/** Throws unless the system has the parameter and, if it was learned, its data held more than one value of it. */
export function checkVariable(caller: string, system: System, name: string): void {
  const remedy = `Learn from runs at several values of ${name}.`;
  if (!Object.hasOwn(system.parameters, name)) {
    const others = `The system has ${Object.keys(system.parameters).join(', ') || 'no parameters'}.`;
    throw system.support
      ? new PhaseError('unvaried', caller, `the training data never varied "${name}". ${others} ${remedy}`)
      : new PhaseError('invalid', caller, `there is no parameter "${name}". ${others}`);
  }
  const range = learnedRange(system, name);
  if (range && range[0] === range[1]) {
    throw new PhaseError(
      'unvaried',
      caller,
      `the training data never varied "${name}": it was always ${range[0]}. ${remedy}`,
    );
  }
}

/** The system's parameters with some of them changed. */
export function resolveParameters(caller: string, system: System, changes: Values = {}): Values {
  for (const [name, value] of Object.entries(changes)) {
    if (finite(caller, name, value) !== system.parameters[name]) checkVariable(caller, system, name);
  }
  return { ...system.parameters, ...changes };
}

/** The same system with other defaults for some of its parameters. */
export function withParameters(system: System, changes: Values): System {
  return { ...system, parameters: resolveParameters('withParameters', system, changes) };
}

/**
 * Whether a learned system is extrapolating: a parameter in `mu` is outside its training range, or one of `states`
 * passes the range of the data by more than 5% of its width. Always false for a system without a `support`.
 */
export function leavesSupport(system: System, mu: Values, states: readonly ArrayLike<number>[] = []): boolean {
  const beyond = (value: number, range: Range | undefined, margin: number): boolean =>
    range !== undefined && Math.max(range[0] - value, value - range[1]) > margin * (range[1] - range[0]);
  return (
    Object.entries(mu).some(([name, value]) => beyond(value, learnedRange(system, name), 1e-6)) ||
    states.some((state) =>
      system.support?.states.some((range, i) => !system.support?.angles?.[i] && beyond(state[i], range, MARGIN)),
    )
  );
}
