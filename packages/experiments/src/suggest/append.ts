import { isDeepStrictEqual } from 'node:util';
import { DataError, decodeParameterTable, toTextCell, type ParameterRow } from '@pnode/io';

const DELIMITERS = [';', '\t', ','];

/** The cells of a line, without their quotes. */
const cellsOf = (line: string, delimiter: string): string[] =>
  [...`${line}${delimiter}`.matchAll(new RegExp(`( *"(?:[^"]|"")*" *|[^${delimiter}]*)${delimiter}`, 'g'))].map(
    ([, cell]) => cell.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')),
  );

function lineOf({ file, mu }: ParameterRow, titles: readonly string[], delimiter: string, mark: string): string {
  const cells = titles.map((title) => {
    if (title.toLowerCase() === 'file') return toTextCell(file!);
    const name = [title, title.replace(/^'/, '')].map((own) => own.normalize()).find((own) => Object.hasOwn(mu, own));
    if (name === undefined) return '';
    // A fourth decimal keeps 1,234 from being read as a thousand.
    const number = String(mu[name])
      .replace(/\.\d{3}$/, '$&0')
      .replace('.', mark);
    return number.includes(delimiter) ? `"${number}"` : number;
  });
  return cells.join(delimiter);
}

/**
 * A parameter table with more rows at its end, in its own column order, delimiter, decimal mark and line ending. Every
 * byte that it had stays. The result is read back, and anything but the old rows and the new ones is an error.
 */
export function appendRows(table: Uint8Array, rows: readonly ParameterRow[], name: string): Uint8Array {
  const before = decodeParameterTable(table, name);
  const meaning = (all: readonly ParameterRow[]) => all.map(({ file, mu, split }) => [file, { ...mu }, split]);
  function isRight(bytes: Uint8Array): boolean {
    try {
      return isDeepStrictEqual(meaning(decodeParameterTable(bytes, name)), meaning([...before, ...rows]));
    } catch (error) {
      if (error instanceof DataError) return false;
      throw error;
    }
  }

  const text = new TextDecoder().decode(table);
  const [newline = '\n'] = /\r\n?|\n/.exec(text) ?? [];
  const lines = text.split(/\r\n?|\n/);
  for (const delimiter of DELIMITERS) {
    const hasCommas = before.some(({ line }) =>
      cellsOf(lines[line - 1], delimiter).some((cell) => /^[+-]?\d*,\d+(e[+-]?\d+)?$/i.test(cell)),
    );
    for (const heading of lines.slice(0, before[0].line - 1).reverse()) {
      const titles = cellsOf(heading, delimiter);
      if (!titles.some((title) => title.toLowerCase() === 'file')) continue;
      const added = rows.map((row) => lineOf(row, titles, delimiter, hasCommas ? ',' : '.') + newline).join('');
      const bytes = Buffer.concat([table, Buffer.from((lines.at(-1) === '' ? '' : newline) + added)]);
      if (isRight(bytes)) return bytes;
    }
  }
  throw new DataError(name, 'rows cannot be added to this table. Save it as plain CSV, with a column "file".');
}
