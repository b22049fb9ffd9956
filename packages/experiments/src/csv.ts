import { toTextCell } from '@pnode/io';
import { writeBytes } from '@pnode/io/node';

type Cell = string | number | boolean | null | undefined;

const show = (cell: Cell): string => (typeof cell === 'string' ? toTextCell(cell) : String(cell ?? ''));

/** Writes rows as CSV, atomically. Numbers read back exactly, and text stays text in a spreadsheet. */
export const writeCsv = (path: string, rows: readonly (readonly Cell[])[]): Promise<void> =>
  writeBytes(path, new TextEncoder().encode(rows.map((row) => `${row.map(show).join(',')}\n`).join('')));
