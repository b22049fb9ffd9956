import type { Figure } from '@pnode/plot';

/** Undefined is an empty cell. */
export type Cell = string | number | boolean | undefined;

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** @pnode/plot, which is loaded only if a figure is asked for. */
export type Plot = typeof import('@pnode/plot');

/** What a tool finds. */
export interface Report {
  /** Everything, as plain data. */
  readonly result: object;
  /** The few numbers that a person reads, and all of them, for a CSV file. */
  readonly summary: Table;
  readonly data: Table;
  /** Sentences. False ones are dropped. */
  readonly notes?: readonly (string | false | undefined)[];
  /** Whether any of it lies outside a model's training data. */
  readonly extrapolated: boolean;
  readonly draw: (plot: Plot) => Figure;
}

/** A table of one row. */
export const oneRow = (cells: Readonly<Record<string, Cell>>): Table => ({
  columns: Object.keys(cells),
  rows: [Object.values(cells)],
});

/** A table with a row for each time. */
export const inTime = (
  columns: readonly string[],
  t: readonly number[],
  rows: readonly (readonly Cell[])[],
): Table => ({
  columns: ['t', ...columns],
  rows: rows.map((row, k) => [t[k], ...row]),
});

/** A number for a label or a sentence. */
export const brief = (value: number, digits = 4): string => String(Number(value.toPrecision(digits)));

/** The values of a state for a summary, where what is only rounding error reads as 0. */
export const cleaned = (state: readonly number[], scale: readonly number[] = []): number[] =>
  state.map((value, i) => (Math.abs(value) < 1e-9 * (scale[i] ?? 1) ? 0 : value));
