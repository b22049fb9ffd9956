import { toTextCell } from '@pnode/io';
import { writeBytes } from '@pnode/io/node';

/** Writes rows as CSV, atomically. Numbers read back exactly, and text stays text in a spreadsheet. */
export function writeCsv(path: string, rows: readonly (readonly (string | number)[])[]): Promise<void> {
  const lines = rows.map(
    (row) => `${row.map((cell) => (typeof cell === 'string' ? toTextCell(cell) : cell)).join(',')}\n`,
  );
  return writeBytes(path, new TextEncoder().encode(lines.join('')));
}
