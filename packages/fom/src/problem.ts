import { checkOptions } from '@pnode/engine/options';
import type { CellValue } from './cell-value.js';
import { checkFinite, checkFunction, checkObject, checkRange, show } from './checks.js';
import { toDiscretisation, type Discretisation, type Equation, type Values } from './equation.js';
import { AXES, checkGrid, type AxisDefinition, type AxisName, type GridDefinition } from './grid.js';
import { checkTime, scheduleOf, type Schedule, type TimeDefinition } from './time.js';

export interface Parameter {
  /** The values of interest, for sweeps. A run may go outside them. */
  readonly range: readonly [low: number, high: number];
  /** Default: the middle of the range. */
  readonly default?: number;
}

/** The values that an equation is written in, where they are not the channels that a run stores. */
export interface Unknowns<Mu = Values> {
  readonly names: readonly string[];
  /** Writes one cell's channels into `out`, from its unknowns `w`. */
  readonly toChannels: (w: Float64Array, out: Float64Array, mu: Mu) => void;
}

/** Says what is wrong with one cell's state `w`, such as "the density is negative", or gives false if nothing is. */
export type Unphysical<Mu = Values> = (w: Float64Array, mu: Mu) => string | false;

type Coordinates<A extends AxisName> = 'z' extends A
  ? [x: number, y: number, z: number]
  : 'y' extends A
    ? [x: number, y: number]
    : 'x' extends A
      ? [x: number]
      : [];

/** A problem with parameters named `P`, settings named `S` and axes named `A`. Its functions find both kinds in `mu`. */
export interface ProblemDefinition<P extends string, S extends string, A extends AxisName> {
  /** For messages. */
  readonly name?: string;
  /** What varies between runs, and so what a surrogate takes as input. */
  readonly parameters?: Readonly<Record<P, Parameter>>;
  /** Other numbers that a run may override, with their defaults. */
  readonly settings?: Values<S>;
  readonly channels: readonly string[];
  /** What `initial`, `equation`, `unphysical` and `time.scale` speak of. Default: the channels. */
  readonly unknowns?: NoInfer<Unknowns<Values<P | S>>>;
  /** Up to three axes, named x, y and z. Default: none, for an ODE whose states are the channels. */
  readonly grid?: Readonly<Record<A, AxisDefinition<NoInfer<Values<P | S>>>>>;
  /** A cell's value at t = 0, from its centre: `(x, mu)` in 1D, `(x, y, mu)` in 2D, `(mu)` for an ODE. */
  readonly initial: NoInfer<(...at: [...Coordinates<A>, mu: Values<P | S>]) => CellValue>;
  readonly equation: NoInfer<Equation<Values<P | S>, A>>;
  /** Asked of every cell after every step; a complaint ends the run with a `SimulationError`. */
  readonly unphysical?: NoInfer<Unphysical<Values<P | S>>>;
  readonly time: TimeDefinition;
}

/** The settings that follow from a problem's axes and steps. */
export type StandardSetting<A extends AxisName = AxisName> = `n${A}` | keyof Schedule;

/** A checked problem, with its defaults filled in. `S` names all its settings, the standard ones too. */
export interface Problem<P extends string = string, S extends string = string> {
  readonly name: string;
  readonly parameters: { readonly [Name in P]: Required<Parameter> };
  readonly settings: { readonly [Name in S]: number };
  readonly channels: readonly string[];
  readonly unknowns?: Unknowns;
  readonly grid: GridDefinition<Values>;
  /** Takes the cell's centre as [x, y, z], as far as there are axes. */
  readonly initial: (centre: readonly number[], mu: Values) => CellValue;
  readonly equation: Discretisation;
  readonly unphysical?: Unphysical;
  readonly time: TimeDefinition;
}

export const STANDARD_SETTINGS: readonly string[] = ['nx', 'ny', 'nz', 'nt', 'dt', 'T', 'every'];

/** Checks a problem's description and makes it ready for `simulate`. None of its functions is called yet. */
export function defineProblem<P extends string = never, S extends string = never, A extends AxisName = never>(
  definition: ProblemDefinition<P, S, A>,
): Problem<P, S | StandardSetting<A>>;
export function defineProblem(definition: ProblemDefinition<string, string, AxisName>): Problem {
  const caller = 'defineProblem';
  checkObject(caller, 'the definition', definition);
  checkOptions(caller, definition, [
    'name',
    'parameters',
    'settings',
    'channels',
    'unknowns',
    'unphysical',
    'grid',
    'initial',
    'equation',
    'time',
  ]);
  const { name = 'problem', parameters = {}, settings = {}, channels, unknowns, unphysical, time } = definition;
  const grid: GridDefinition<Values> = definition.grid ?? {};
  checkNames(caller, Object.keys(parameters), Object.keys(settings));
  for (const [setting, value] of Object.entries(settings)) checkFinite(caller, `settings.${setting}`, value);
  checkChannels(caller, 'channels', channels);
  if (unknowns !== undefined) {
    checkOptions(`${caller}, unknowns`, unknowns, ['names', 'toChannels']);
    checkChannels(caller, 'unknowns.names', unknowns.names);
    checkFunction(caller, 'unknowns.toChannels', unknowns.toChannels);
  }
  if (unphysical !== undefined) checkFunction(caller, 'unphysical', unphysical);
  checkGrid(caller, grid);
  checkTime(caller, time, (unknowns?.names ?? channels).length);

  const axes = AXES.filter((axis) => axis in grid);
  const initial = definition.initial as (...at: (number | Values)[]) => CellValue;
  checkFunction(caller, 'initial', initial);
  if (initial.length > axes.length + 1) {
    throw new TypeError(
      `${caller}: initial takes ${initial.length} arguments; expected (${[...axes, 'mu'].join(', ')}).`,
    );
  }

  return {
    name,
    parameters: Object.fromEntries(
      Object.entries(parameters).map(([key, value]) => [key, complete(caller, key, value)]),
    ),
    settings: {
      ...Object.fromEntries(
        axes.map((axis) => [`n${axis}`, grid[axis]!.cells]).filter(([, cells]) => typeof cells === 'number'),
      ),
      ...scheduleOf(caller, time, {}),
      ...settings,
    },
    channels: [...channels],
    unknowns,
    grid,
    initial: (centre, mu) => initial(...centre, mu),
    equation: toDiscretisation(caller, definition.equation as Equation),
    unphysical,
    time,
  };
}

/** Whether `value`, such as a module's default export, came from `defineProblem`, in this copy of the package or another. */
export function isProblem(value: unknown): value is Problem {
  const { settings, equation } = (value ?? {}) as Partial<Problem>;
  return typeof settings?.nt === 'number' && typeof equation === 'function';
}

function complete(caller: string, name: string, parameter: Parameter): Required<Parameter> {
  checkObject(caller, `parameters.${name} (such as { range: [0, 1] })`, parameter);
  checkOptions(`${caller}, parameters.${name}`, parameter, ['range', 'default']);
  const { range } = parameter;
  checkRange(caller, `parameters.${name}.range`, range);
  const value = parameter.default ?? (range[0] + range[1]) / 2;
  checkFinite(caller, `parameters.${name}.default`, value);
  return { range, default: value };
}

function checkNames(caller: string, parameters: readonly string[], settings: readonly string[]): void {
  const names = [...STANDARD_SETTINGS, ...parameters, ...settings];
  const taken = names.find((name, i) => names.indexOf(name) < i);
  if (taken !== undefined) {
    throw new TypeError(
      `${caller}: the name "${taken}" is taken. Parameters and settings share one set of names, ` +
        `which already holds ${STANDARD_SETTINGS.join(', ')}.`,
    );
  }
}

function checkChannels(caller: string, field: string, channels: readonly string[]): void {
  const named = Array.isArray(channels) && channels.length > 0 && channels.every((name) => typeof name === 'string');
  if (!named || new Set(channels).size < channels.length) {
    throw new TypeError(`${caller}: ${field} is ${show(channels)}; expected distinct names, such as ["u", "v"].`);
  }
}
