import { checkCount, checkFinite } from './checks.js';
import type { RunContext, Values } from './equation.js';
import { AXES, forRun, layOut } from './grid.js';
import { isProblem, STANDARD_SETTINGS, type Problem } from './problem.js';
import { scheduleOf, type Schedule } from './time.js';

/** 2 GB of float64. */
const MOST_VALUES = 250_000_000;
const MOST_CELLS = 2 ** 25;

const product = (lengths: readonly number[]) => lengths.reduce((size, length) => size * length, 1);

/** A problem with one run's values chosen. */
export interface Setup extends RunContext, Plan {
  /** How messages begin. */
  readonly caller: string;
  readonly problem: Problem;
  readonly schedule: Schedule;
}

/** Checks the values of a run and fills in the others from the problem's defaults. */
export function setUp(call: string, problem: Problem, values: Partial<Values>): Setup {
  if (!isProblem(problem)) throw new TypeError(`${call}: the first argument must be a problem made by defineProblem.`);
  const caller = `${call}(${problem.name})`;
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
  const mu = pick([...parameterNames, ...settingNames.filter((name) => !STANDARD_SETTINGS.includes(name))]);

  const axes = AXES.filter((axis) => axis in problem.grid);
  const cells = axes.map((axis) => {
    const count = valueOf(`n${axis}`) ?? forRun(problem.grid[axis]!.cells, mu);
    checkCount(caller, settingNames.includes(`n${axis}`) ? `n${axis}` : `the number of points along ${axis}`, count);
    return count;
  });
  const kept = axes.map((axis, i) => {
    const keep = forRun(problem.grid[axis]!.keep ?? cells[i], mu);
    if (Number.isInteger(keep) && keep > 0 && cells[i] % keep === 0) return keep;
    throw new RangeError(`${caller}: keep is ${keep}; expected a divisor of the ${cells[i]} points along ${axis}.`);
  });
  const schedule = scheduleOf(caller, problem.time, values);
  const shape = [schedule.nt / schedule.every + 1, ...kept.toReversed(), problem.channels.length];
  if (product(shape) > MOST_VALUES) {
    throw new RangeError(
      `${caller}: a run of shape [${shape.join(', ')}] is over the limit of ${MOST_VALUES} values. ` +
        'Use fewer cells, or keep fewer steps with the setting "every".',
    );
  }
  if (product(cells) > MOST_CELLS) {
    throw new RangeError(
      `${caller}: a grid of ${cells.join(' × ')} is over the limit of ${MOST_CELLS} cells. Use a coarser one.`,
    );
  }

  const grid = layOut(caller, problem.grid, cells, mu);
  const channels = problem.unknowns?.names ?? problem.channels;
  const settings = { ...pick(settingNames), ...schedule };
  return { caller, problem, grid, channels, mu, parameters: pick(parameterNames), settings, schedule, shape };
}

/** The times of a run's snapshots. */
export function timesOf({ shape, schedule: { every, dt } }: Setup): Float64Array {
  return Float64Array.from({ length: shape[0] }, (_, n) => n * every * dt);
}

/** Everything that decides a run of a problem. */
export interface Plan {
  readonly parameters: Values;
  /** With `nt`, `dt` and `T` made to agree. */
  readonly settings: Values;
  /** The run's shape: [times, (nz,) (ny,) nx, channels]. */
  readonly shape: readonly number[];
}

/** Checks the values of a run as `simulate` would, and fills in the others, without running it. */
export function planRun(problem: Problem, values: Partial<Values> = {}): Plan {
  const { parameters, settings, shape } = setUp('simulate', problem, values);
  return { parameters, settings, shape };
}
