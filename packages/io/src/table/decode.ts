import { DataError, quote } from '../error.js';
import { LIMITS } from '../limits.js';
import type { Split } from '../run.js';
import { findColumns } from './columns.js';
import { isNumber, marksIn, readNumber } from './numbers.js';
import { parseSheet, type Row } from './sheet.js';
import { fromTextCell } from './text-cell.js';

/** One row of a parameter table. */
export interface ParameterRow {
  readonly mu: Readonly<Record<string, number>>;
  /** The run's file, relative to the table's folder, with forward slashes. */
  readonly file?: string;
  readonly split?: Split;
}

/** A row as it was read, with its line for messages. */
export interface NumberedRow extends ParameterRow {
  readonly line: number;
}

const SPLITS: readonly (readonly [RegExp, Split])[] = [
  [/^train(ing)?$/i, 'train'],
  [/^val(id|idate|idation)?$/i, 'val'],
  [/^test(ing)?$/i, 'test'],
];

/**
 * Reads a parameter table from UTF-8 text: a column per parameter and, optionally, `file` and `split`. It takes the
 * table as spreadsheets and people save it, and refuses what could be read in two ways. `name` is the file's name in
 * messages.
 */
export function decodeParameterTable(bytes: Uint8Array, name = 'table'): NumberedRow[] {
  const sheet = parseSheet(decodeText(bytes, name), (cell) => /^file$/i.test(cell), name);
  const { header, rows } = sheet;
  if (rows.length === 0) throw new DataError(name, `there are no rows under the column names on line ${header.line}.`);
  const { file, split, parameters } = findColumns(sheet, name);
  const columnMarks = decimalMarks(
    rows,
    parameters.map(({ index }) => index),
  );

  const refuse = ({ line, cells }: Row, index: number, problem: string) =>
    new DataError(name, `line ${line}, column ${quote(header.cells[index])}: ${quote(cells[index] ?? '')} ${problem}`);

  const valueAt = (row: Row, index: number) => {
    if (!row.cells[index]) throw refuse(row, index, 'is empty. Every row needs a number for every parameter.');
    const value = readNumber(row.cells[index], columnMarks.get(index)!);
    if (typeof value === 'number') return value;
    const allText = !rows.some(({ cells }) => isNumber(cells[index] ?? ''));
    throw refuse(row, index, value.problem + (allText ? ' If the column is no parameter, name it "notes".' : ''));
  };

  const splitAt = (row: Row, index: number) => {
    const match = SPLITS.find(([spelling]) => spelling.test(row.cells[index]));
    if (!match) throw refuse(row, index, 'is not a split. Write train, val or test.');
    return match[1];
  };

  const firstLines = new Map<string, number>();
  const fileAt = (row: Row, index: number) => {
    if (!row.cells[index]) throw refuse(row, index, "is empty. Every row needs its run's file.");
    const path = fromTextCell(row.cells[index]).replaceAll('\\', '/');
    const key = path.replace(/^(\.\/)+/, '').normalize();
    if (firstLines.has(key)) {
      throw refuse(row, index, `is listed twice, first on line ${firstLines.get(key)}. Give each run its own file.`);
    }
    firstLines.set(key, row.line);
    return path;
  };

  return rows.map((row) => ({
    line: row.line,
    ...(file !== undefined && { file: fileAt(row, file) }),
    mu: Object.fromEntries(parameters.map(({ title, index }) => [title, valueAt(row, index)])),
    ...(split !== undefined && row.cells[split] && { split: splitAt(row, split) }),
  }));
}

/** The decimal marks of each column, or of the whole table where a column's own cells do not tell. */
export function decimalMarks(rows: readonly Row[], indices: readonly number[]): Map<number, readonly string[]> {
  const columns = new Map(indices.map((index) => [index, [] as string[]]));
  for (const { cells } of rows) cells.forEach((cell, index) => columns.get(index)?.push(cell));
  const own = Array.from(columns.values(), marksIn);
  const shared = [...new Set(own.flat())];
  return new Map(indices.map((index, i) => [index, own[i].length > 0 ? own[i] : shared]));
}

export function checkTableSize(size: number, name: string, mostBytes: number): void {
  if (size > mostBytes) throw new DataError(name, `the table has ${size} bytes, over the limit of ${mostBytes}.`);
}

export function decodeText(bytes: Uint8Array, name: string, mostBytes: number = LIMITS.tableBytes): string {
  checkTableSize(bytes.length, name, mostBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new DataError(name, 'the table is not UTF-8 text. Save it as "CSV UTF-8".', { cause });
  }
}
