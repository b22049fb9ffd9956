import { checkCount, checkFinite } from './checks.js';
import type { RunContext, Values } from './equation.js';
import { AXES, layOut } from './grid.js';
import { STANDARD_SETTINGS, type Problem } from './problem.js';
import { scheduleOf, type Schedule } from './time.js';

/** 2 GB of float64. */
const MOST_VALUES = 250_000_000;

/** A problem with one run's values chosen. */
export interface Setup extends RunContext {
  /** The parameters alone; `mu` adds the problem's own settings. */
  readonly parameters: Values;
  readonly schedule: Schedule;
  /** The run's shape: [times, (nz,) (ny,) nx, channels]. */
  readonly shape: readonly number[];
}

/** Checks the values of a run and fills in the others from the problem's defaults. */
export function setUp(caller: string, problem: Problem, values: Partial<Values>): Setup {
  const { channels } = problem;
  const parameterNames = Object.keys(problem.parameters);
  const settingNames = Object.keys(problem.settings);
  const given = new Map(Object.entries(values));
  for (const [name, value] of given) {
    if (!parameterNames.includes(name) && !settingNames.includes(name)) {
      throw new TypeError(
        `${caller}: there is no parameter or setting "${name}". ` +
          `The parameters are ${parameterNames.join(', ') || 'none'}; the settings are ${settingNames.join(', ')}.`,
      );
    }
    checkFinite(caller, name, value);
  }
  const valueOf = (name: string) => given.get(name) ?? problem.parameters[name]?.default ?? problem.settings[name];
  const pick = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, valueOf(name)]));

  const cells = AXES.filter((axis) => axis in problem.grid).map((axis) => {
    checkCount(caller, `n${axis}`, valueOf(`n${axis}`));
    return valueOf(`n${axis}`);
  });
  const schedule = scheduleOf(caller, problem.time, values);
  const shape = [schedule.nt / schedule.every + 1, ...cells.toReversed(), channels.length];
  if (shape.reduce((size, length) => size * length) > MOST_VALUES) {
    throw new RangeError(
      `${caller}: a run of shape [${shape.join(', ')}] is over the limit of ${MOST_VALUES} values. ` +
        'Use fewer cells, or keep fewer steps with the setting "every".',
    );
  }

  const mu = pick([...parameterNames, ...settingNames.filter((name) => !STANDARD_SETTINGS.includes(name))]);
  const grid = layOut(caller, problem.grid, cells, mu);
  return { grid, channels, mu, parameters: pick(parameterNames), schedule, shape };
}
