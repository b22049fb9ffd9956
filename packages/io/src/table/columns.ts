import { DataError, quote } from '../error.js';
import type { Sheet } from './sheet.js';
import { fromTextCell } from './text-cell.js';

export type Role = 'file' | 'split' | 'notes' | 'parameter';

/** Where each thing is in a parameter table's rows. */
export interface Columns {
  readonly file?: number;
  readonly split?: number;
  readonly parameters: readonly { readonly title: string; readonly index: number }[];
}

export function roleOf(title: string): Role {
  const word = title.toLowerCase();
  if (word === 'file' || word === 'split') return word;
  return /^(notes?|comments?|remarks?|description)$/.test(word) ? 'notes' : 'parameter';
}

/** Sorts a table's columns by role. Only notes, empty columns and an unnamed row index are passed over. */
export function findColumns({ header, rows }: Sheet, name: string): Columns {
  const titles = header.cells.map((cell) => fromTextCell(cell).normalize());
  // pandas saves its index under no name, and calls that column "Unnamed: 0" if it saves the table again.
  const isUnnamed = (index: number) => /^(Unnamed: [\d.]+)?$/.test(titles[index] ?? '');
  const firstNamed = titles.findIndex((_, index) => !isUnnamed(index));
  const isRowNumber = (cell: string, index: number) => index < firstNamed && /^\d+$/.test(cell);

  for (const { line, cells } of rows) {
    const index = cells.findIndex((cell, i) => cell !== '' && isUnnamed(i) && !isRowNumber(cell, i));
    if (index < 0) continue;
    const remedy =
      index < titles.length
        ? 'Name the column.'
        : 'Name the column, or if a decimal comma split a number, use a point.';
    throw new DataError(
      name,
      `line ${line} has ${quote(cells[index])} in column ${index + 1}, which has no name on line ${header.line}. ${remedy}`,
    );
  }

  const indices = new Map<string, number>();
  for (const [index, title] of titles.entries()) {
    const role = roleOf(title);
    if (role === 'notes' || isUnnamed(index)) continue;
    const key = role === 'parameter' ? title : role;
    const earlier = indices.get(key);
    if (earlier !== undefined) {
      throw new DataError(
        name,
        `line ${header.line} has the duplicate column ${quote(key)} (columns ${earlier + 1} and ${index + 1}). ` +
          'Rename or remove one.',
      );
    }
    indices.set(key, index);
  }
  return {
    file: indices.get('file'),
    split: indices.get('split'),
    parameters: [...indices].filter(([key]) => roleOf(key) === 'parameter').map(([title, index]) => ({ title, index })),
  };
}
