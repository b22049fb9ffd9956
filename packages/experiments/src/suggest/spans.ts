import type { Problem, Values } from '@pnode/fom';
import { DataError, type ParameterRow } from '@pnode/io';

export type Ranges = Readonly<Record<string, readonly [low: number, high: number]>>;

/**
 * The range of each column of the table, or of the table to be. A given range wins, then a value that is set, then the
 * problem's own range. A column that is a setting keeps the range that it has.
 */
export function rangesOf(
  problem: Problem,
  { table, rows }: { readonly table: string; readonly rows: readonly ParameterRow[] },
  given: Ranges,
  set: Values,
): Ranges {
  const twice = Object.keys(given).find((name) => Object.hasOwn(set, name));
  if (twice !== undefined) throw new TypeError(`"${twice}" has a range, and is also set. Remove one of them.`);
  const columns = Object.keys(rows[0]?.mu ?? { ...problem.parameters, ...given });
  const absent = Object.keys(given).find((name) => !columns.includes(name));
  if (absent !== undefined) {
    throw new DataError(table, `there is no column "${absent}" to vary. Add one, with the value that each run had.`);
  }
  function rangeOf(name: string): readonly [number, number] {
    if (Object.hasOwn(given, name)) return given[name];
    if (Object.hasOwn(set, name)) return [set[name], set[name]];
    if (Object.hasOwn(problem.parameters, name)) return problem.parameters[name].range;
    const values = rows.map(({ mu }) => mu[name]).sort((a, b) => a - b);
    return [values[0], values[values.length - 1]];
  }
  return Object.fromEntries(columns.map((name) => [name, rangeOf(name)]));
}
