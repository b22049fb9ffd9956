import { DataError, quote, quoteAll } from '../error.js';
import { decodeParameterTable, type ParameterRow } from './decode.js';
import { roleOf } from './columns.js';
import { toTextCell } from './text-cell.js';

/**
 * Writes a parameter table as UTF-8 CSV: `file` if the rows have one, the parameters, then `split` if any row has
 * one. Numbers read back exactly, and text stays text in a spreadsheet. A table that could not be read back is
 * refused. `name` is the file's name in messages.
 */
export function encodeParameterTable(rows: readonly ParameterRow[], name = 'table'): Uint8Array {
  const parameters = Object.keys(rows[0]?.mu ?? {});
  const reserved = parameters.find((title) => roleOf(title) !== 'parameter');
  if (reserved !== undefined) {
    throw new DataError(name, `a parameter cannot be called ${quote(reserved)}, as that column has another meaning.`);
  }
  const textCell = (text: string) => {
    if (text === text.trim() && !/\p{Cc}/u.test(text)) return toTextCell(text);
    throw new DataError(name, `the name ${quote(text)} has a control character, or a space at one end. Remove it.`);
  };
  const hasFiles = rows.some(({ file }) => file !== undefined);
  const hasSplits = rows.some(({ split }) => split !== undefined);
  const line = (file: string, cells: readonly string[], split: string) =>
    `${[...(hasFiles ? [textCell(file)] : []), ...cells, ...(hasSplits ? [split] : [])].join(',')}\n`;

  const lines = rows.map(({ mu, file = '', split = '' }, i) => {
    const own = Object.keys(mu);
    if (own.length !== parameters.length || !parameters.every((title) => Object.hasOwn(mu, title))) {
      throw new DataError(
        name,
        `row ${i + 1} has the parameters ${quoteAll(own)}, but row 1 has ${quoteAll(parameters)}.`,
      );
    }
    const values = parameters.map((title) => String(mu[title]));
    return line(file, values, split);
  });
  const bytes = new TextEncoder().encode(line('file', parameters.map(textCell), 'split') + lines.join(''));
  // Every other rule is the reader's: finite numbers, known splits, each file once.
  decodeParameterTable(bytes, name);
  return bytes;
}
