import { checkOptions } from '@pnode/engine';
import { finite, positive, refuse, type Range } from '../checks.js';

/** The values of parameters, by name. */
export type Values = Readonly<Record<string, number>>;

/** Where the training data of a learned system lay. */
export interface Support {
  /** The least and greatest value of each state. */
  readonly states: readonly Range[];
  /** Which states are angles, and so may turn past their range. Default: none. */
  readonly angles?: readonly boolean[];
  /** The range of each parameter that was learned. One that is not listed, such as an added forcing's, is free. */
  readonly parameters: Readonly<Record<string, Range>>;
}

/** The equations dx/dt = f(t, x, μ), true or learned, in float64. */
export interface System {
  /** The names of the components of x. */
  readonly states: readonly string[];
  /** Each parameter's default value. */
  readonly parameters: Values;
  /** Writes f into `dx`. It must neither change `x` nor keep either array. */
  readonly rhs: (t: number, x: Float64Array, dx: Float64Array, mu: Values) => void;
  /** Writes ∂fᵢ/∂xⱼ at `out[i·states + j]`, which arrives zeroed. Default: central differences. */
  readonly jacobian?: (t: number, x: Float64Array, out: Float64Array, mu: Values) => void;
  /** The default initial state, at t = 0. */
  readonly start?: readonly number[];
  /** The period in t of a forced system. */
  readonly period?: number | ((mu: Values) => number);
  /** The typical size of each state, which sets tolerances. Default: half the width of the support, or 1. */
  readonly scale?: readonly number[];
  readonly support?: Support;
  /** Whether the Jacobian jumps, as that of a ReLU network does. It changes the default `method` and `tolerance`. */
  readonly kinked?: boolean;
}

export function checkState(caller: string, name: string, system: System, state: ArrayLike<number>): number[] {
  const values = Array.from(state ?? []);
  if (values.length !== system.states.length || !values.every(Number.isFinite)) {
    refuse(caller, name, state && values, `a finite number for each of ${system.states.join(', ')}`);
  }
  return values;
}

export function checkSystem(caller: string, system: System): void {
  if (typeof system?.rhs !== 'function') refuse(caller, "the system's rhs", system?.rhs, 'a function (t, x, dx, mu)');
  const { states, parameters, start, scale, support } = system;
  if (!Array.isArray(states) || states.length === 0 || states.some((name) => typeof name !== 'string')) {
    refuse(caller, "the system's states", states, 'a list of names');
  }
  if (typeof parameters !== 'object' || parameters === null) {
    refuse(caller, "the system's parameters", parameters, 'an object of default values, which may be empty');
  }
  for (const [name, value] of Object.entries(parameters)) finite(caller, `the parameter ${name}`, value);
  if (start) checkState(caller, "the system's start", system, start);
  if (scale) for (const size of checkState(caller, 'scale', system, scale)) positive(caller, 'a scale', size);
  if (support && support.states.length !== states.length) {
    refuse(caller, 'support.states', support.states, `${states.length} ranges`);
  }
}

/** Checks a system and gives it its type. `parameters` defaults to none. */
export function defineSystem(definition: Omit<System, 'parameters'> & { readonly parameters?: Values }): System {
  const known = ['states', 'parameters', 'rhs', 'jacobian', 'start', 'period', 'scale', 'support', 'kinked'] as const;
  checkOptions('defineSystem', definition, known);
  const system = { ...definition, parameters: definition.parameters ?? {} };
  checkSystem('defineSystem', system);
  return system;
}

/** The position of a state that is given by name or by position. */
export function stateIndex(caller: string, system: System, state: string | number): number {
  const index = typeof state === 'number' ? state : system.states.indexOf(state);
  return index in system.states ? index : refuse(caller, 'the state', state, `one of ${system.states.join(', ')}`);
}
