import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { checkCount, checkRange, show } from './checks.js';
import type { Values } from './equation.js';

/** Far more than any sweep simulates, and few enough to list at once. */
const MOST_RUNS = 1_000_000;

function checkRuns(caller: string, count: number): void {
  if (count > MOST_RUNS)
    throw new RangeError(`${caller}: ${count} runs are over the limit of ${MOST_RUNS}. Take fewer values.`);
}

/** `count` equally spaced values from `from` to `to`, both included. One value is their middle. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Every combination of the parameters' values, which are lists or spans. The last parameter changes fastest. */
export function parameterGrid<P extends string>(axes: Readonly<Record<P, readonly number[] | Span>>): Values<P>[];
export function parameterGrid(axes: Readonly<Record<string, readonly number[] | Span>>): Values[] {
  const caller = 'parameterGrid';
  let rows: Values[] = [{}];
  for (const [name, axis] of Object.entries(axes)) {
    const isList = typeof axis === 'object' && 'length' in axis;
    const count = isList ? axis.length : axis.count;
    checkCount(caller, `the number of values of ${name}`, count);
    checkRuns(caller, rows.length * count);
    const values = isList ? Array.from(axis) : valuesOf(axis);
    if (!values.every(Number.isFinite) || new Set(values).size < count) {
      throw new RangeError(`${caller}: ${name} is ${show(axis)}; expected distinct, finite values.`);
    }
    rows = rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value })));
  }
  return rows;
}

function valuesOf({ from, to, count }: Span): number[] {
  // Rounding keeps 0.3 from appearing in a table as 0.30000000000000004.
  const at = (share: number) => Number((from * (1 - share) + to * share).toPrecision(15));
  return Array.from({ length: count }, (_, i) => at(count === 1 ? 0.5 : i / (count - 1)));
}

/**
 * `count` points of a Latin hypercube: each range is cut into `count` equal parts, and each part holds exactly one
 * point, at a random place. The same `seed`, by default 0, gives the same points.
 */
export function latinHypercube<P extends string>(
  ranges: Readonly<Record<P, readonly [low: number, high: number]>>,
  count: number,
  seed?: number,
): Values<P>[];
export function latinHypercube(
  ranges: Readonly<Record<string, readonly [number, number]>>,
  count: number,
  seed = 0,
): Values[] {
  const caller = 'latinHypercube';
  checkCount(caller, 'count', count);
  checkRuns(caller, count);
  if (!(Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32)) {
    throw new RangeError(`${caller}: seed is ${show(seed)}; expected a whole number from 0, below 2³².`);
  }
  const generator = mersenne(seed);
  const columns = Object.entries(ranges).map(([name, range]) => {
    checkRange(caller, `the range of ${name}`, range);
    const width = (range[1] - range[0]) / count;
    const values = Array.from({ length: count }, (_, part) => range[0] + (part + uniformFloat64(generator)) * width);
    for (let i = count - 1; i > 0; i--) {
      const j = uniformInt(generator, 0, i);
      [values[i], values[j]] = [values[j], values[i]];
    }
    return [name, values] as const;
  });
  return Array.from({ length: count }, (_, i) =>
    Object.fromEntries(columns.map(([name, values]) => [name, values[i]])),
  );
}
