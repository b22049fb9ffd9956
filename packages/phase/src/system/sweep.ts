import { finite, refuse } from '../checks.js';
import { checkVariable } from './support.js';
import type { System } from './system.js';

/** What a tool takes that repeats one measurement along a parameter. */
export interface Sweep {
  /** The name of the parameter to vary. */
  readonly parameter: string;
  readonly values: readonly number[];
}

export function checkSweep(caller: string, system: System, { parameter, values }: Sweep): void {
  checkVariable(caller, system, parameter);
  if (!Array.isArray(values) || values.length === 0) refuse(caller, 'values', values, 'a list of at least one number');
  for (const value of values) finite(caller, `a value of ${parameter}`, value);
}
