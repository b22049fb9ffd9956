import { posix, win32 } from 'node:path';
import { latinHypercube, parameterGrid, planRun, type Problem, type Span, type Values } from '@pnode/fom';
import { DataError, type ParameterRow } from '@pnode/io';
import { readParameterTable } from '@pnode/io/node';
import { about } from '../about.js';

/** Which runs a sweep has. Give exactly one of `params`, `grid` and `hypercube`. */
export interface Design {
  /** The path of a table with a row for each run. */
  readonly params?: string;
  /** Every combination of these values. A count alone spans the parameter's own range. */
  readonly grid?: Readonly<Record<string, readonly number[] | Span | number>>;
  /** This many runs, on a Latin hypercube. */
  readonly hypercube?: number;
  /** The hypercube's parameters; `true` stands for a parameter's own range. Default: all that are not in `set`. */
  readonly vary?: Readonly<Record<string, readonly [low: number, high: number] | true>>;
  /** For the hypercube. Default 0. */
  readonly seed?: number;
  /** Parameters and settings for every run. */
  readonly set?: Values;
}

/** One run of a sweep. `mu` holds every parameter, and any setting that varies. */
export interface Entry extends ParameterRow {
  readonly file: string;
  /** Where it was asked for, as messages say it. */
  readonly origin: string;
}

type Row = ParameterRow & { readonly line?: number };

function rangeOf(problem: Problem, name: string): readonly [number, number] {
  if (Object.hasOwn(problem.parameters, name)) return problem.parameters[name].range;
  const names = Object.keys(problem.parameters).join(', ') || 'none';
  throw new RangeError(`There is no parameter "${name}" to take a range from. The parameters are ${names}.`);
}

function pointsOf(problem: Problem, { grid, hypercube, vary, seed, set = {} }: Design): Values[] {
  if (grid) {
    const axes = Object.entries(grid).map(([name, axis]) => {
      if (typeof axis !== 'number') return [name, axis] as const;
      const [from, to] = rangeOf(problem, name);
      return [name, { from, to, count: axis }] as const;
    });
    return parameterGrid(Object.fromEntries(axes));
  }
  const names = vary ? Object.keys(vary) : Object.keys(problem.parameters).filter((name) => !Object.hasOwn(set, name));
  if (names.length === 0) throw new RangeError('The hypercube has no parameter to vary. Leave at least one unset.');
  const ranges = names.map((name) => {
    const range = vary?.[name] ?? true;
    return [name, range === true ? rangeOf(problem, name) : range] as const;
  });
  return latinHypercube(Object.fromEntries(ranges), hypercube!, seed);
}

/** The design's rows as they were given. */
export async function rowsOf(problem: Problem, design: Design): Promise<readonly Row[]> {
  const { params, grid, hypercube, vary } = design;
  if ([params, grid, hypercube].filter((source) => source !== undefined).length !== 1) {
    throw new TypeError('A sweep needs exactly one of params, grid and hypercube.');
  }
  if (vary && hypercube === undefined) throw new TypeError('vary belongs to a hypercube. Give its number of runs too.');
  return params === undefined ? pointsOf(problem, design).map((mu) => ({ mu })) : readParameterTable(params);
}

/** Checks every row, and gives it a file of its own inside the folder, and the parameters that it leaves out. */
export async function entriesOf(rows: readonly Row[], problem: Problem, design: Design): Promise<Entry[]> {
  const { params, set = {} } = design;
  const twice = Object.keys(set).find((name) => Object.hasOwn(rows[0].mu, name));
  if (twice !== undefined) {
    throw params === undefined
      ? new TypeError(`"${twice}" is varied, and is also set. Remove one of them.`)
      : new DataError(params, `"${twice}" is a column, and is also set. Remove one of them.`);
  }
  const others = Object.entries(problem.parameters)
    .filter(([name]) => !Object.hasOwn(rows[0].mu, name))
    .map(([name, parameter]) => [name, Object.hasOwn(set, name) ? set[name] : parameter.default]);

  const lines = new Map<string, number | undefined>();
  const entries: Entry[] = [];
  for (const [i, { file: given = `run-${i}`, line, mu, split }] of rows.entries()) {
    const file = posix.normalize(/\.npz$/i.test(given) ? given : `${given}.npz`);
    const refuse = (reason: string) => new DataError(params!, `line ${line} has the file "${given}", ${reason}`);
    if (win32.parse(file).root !== '' || file.startsWith('../')) {
      throw refuse('which is outside the output folder. Give a path relative to the folder, without "..".');
    }
    // Some file systems ignore letter case.
    const key = file.normalize().toLowerCase();
    if (lines.has(key)) throw refuse(`the same as line ${lines.get(key)}. Give each run its own file.`);
    lines.set(key, line);
    const origin = params === undefined ? file : `${params}, line ${line}`;
    await about(origin, () => planRun(problem, { ...set, ...mu }));
    entries.push({ file, mu: { ...mu, ...Object.fromEntries(others) }, split, origin });
  }
  return entries;
}
