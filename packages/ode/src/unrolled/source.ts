// On a system of a few components, loops and array accesses cost more than the arithmetic. So a step is also written
// out as straight-line JavaScript on local variables. It does the same operations in the same order as the loops, and
// gives the same bits. Only sizes and a checked method's numbers reach the source.
import type { Sum } from '../linear/rows.js';
import type { Problem } from '../solve/problem.js';

/**
 * Takes a step on a method's `Rows`: sets the new state, and the stages too if `keepStages`. Returns the error in
 * units of the tolerance, or NaN.
 */
export type Kernel = (
  problem: Problem,
  views: readonly Float64Array[],
  s: number,
  h: number,
  keepStages: boolean,
) => number;

/** The lines for `from ≤ i < to`. */
export const lines = (from: number, to: number, line: (i: number) => string): string =>
  Array.from({ length: to - from }, (_, i) => line(from + i)).join('\n');

/** Writes statements about rows, whose components are local variables. */
export class RowSource {
  constructor(private readonly size: number) {}

  each(line: (i: number) => string): string {
    return lines(0, this.size, line);
  }

  /** Defines a row. */
  set(row: number, value: (i: number) => string): string {
    return this.each((i) => `var ${local(row, i)} = ${value(i)};`);
  }

  load(row: number): string {
    return `array = views[${row}];\n${this.set(row, (i) => `array[${i}]`)}`;
  }

  store(row: number): string {
    return `array = views[${row}];\n${this.each((i) => `array[${i}] = ${local(row, i)};`)}`;
  }

  /** Sets a row to the field at the fraction `c` of the step, as `Problem.rhs` does. */
  evaluate(row: number, c: number, point: (i: number) => string): string {
    return `${this.each((i) => `point[${i}] = ${point(i)};`)}
      t = from + (s + ${c} * h);
      field(t < earliest ? earliest : t > latest ? latest : t, point, out);
      ${this.set(row, (i) => `out[${i}]`)}`;
  }

  /** Returns NaN unless the row is finite. */
  requireFinite(row: number): string {
    return `if (${this.each((i) => `0 * ${local(row, i)} +`)} 0 !== 0) return NaN;`;
  }

  /** Returns what `Problem.norm` does. */
  returnNorm(error: (i: number) => string, y: number, next: number): string {
    return `var sum = 0, before, after, scaled;
      ${this.each(
        (i) => `before = Math.abs(${local(y, i)}); after = Math.abs(${local(next, i)});
          scaled = (${error(i)}) / (atol[${i}] + rtol[${i}] * (before > after ? before : after));
          sum += scaled * scaled;`,
      )}
      return Math.sqrt(sum / ${this.size});`;
  }
}

export const local = (row: number, i: number): string => `r${row}_${i}`;

export const weighted = ({ rows, weights }: Sum, i: number): string =>
  `(${Array.from(rows, (row, term) => `${weights[term]} * ${local(row, i)}`).join(' + ') || 0})`;

/** Compiles a function. Returns nothing where a content security policy forbids that; the loops then do the work. */
export function compile(parameters: readonly string[], body: string): unknown {
  try {
    // oxlint-disable-next-line typescript/no-implied-eval
    return new Function(...parameters, `'use strict'; ${body}`);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}

/** Compiles a kernel that passes the rows `point` and `out` to the field. */
export function compileKernel(point: number, out: number, body: string): Kernel | undefined {
  const source = `const { field, from, earliest, latest, rtol, atol } = problem;
    const point = views[${point}], out = views[${out}];
    var array, t;
    ${body}`;
  return compile(['problem', 'views', 's', 'h', 'keepStages'], source) as Kernel | undefined;
}
