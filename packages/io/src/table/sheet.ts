import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { DataError, quoteAll } from '../error.js';
import { LIMITS } from '../limits.js';
import { isNumber } from './numbers.js';

/** A row that holds something. Its cells are trimmed, and the empty ones at its end are dropped. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** Whether a cell is a column name that gives the header away. */
type Landmark = (cell: string, index: number) => boolean;

/** In order of preference: "1,5;2,5" splits into as many numbers at its commas as at its semicolon. */
const DELIMITERS = [';', '\t', ','];
const SAMPLE_LINES = 200;
/** A spreadsheet's error, such as #N/A or #DIV/0!, is no comment: its row must not vanish. */
const COMMENT = /^\s*#(?!N\/A|NV\b|[A-Z/0¡¿]+[!?])/;

/**
 * Finds the table in delimited text as people save it: below any title, among blank rows and `#` comments.
 * If the first column's name is a landmark, the others may be numbers.
 */
export function parseSheet(
  text: string,
  isLandmark: Landmark,
  name: string,
  mostLines: number = LIMITS.tableLines,
): Sheet {
  const lines = text.split(/\r\n?|\n/, mostLines + 2).map((line) => (COMMENT.test(line) ? '' : line));
  if (lines.at(-1) === '' && lines.length === mostLines + 1) lines.pop();
  if (lines.length > mostLines) {
    throw new DataError(name, `the table is over the limit of ${mostLines} lines. Split it up.`);
  }
  const rows = parseRows(lines, name, findDelimiter(lines, isLandmark, name));
  if (rows.length === 0) throw new DataError(name, 'the table is empty. It needs a row of column names, then values.');

  const header = findHeader(rows, isLandmark);
  if (!header || (hasNumber(header) && !isLandmark(header.cells[0], 0))) {
    const { line, cells } = header ?? rows[0];
    throw new DataError(
      name,
      `line ${line} holds ${quoteAll(cells)} where a row of column names is expected. ` +
        'Add that row; a line that starts with # is a comment.',
    );
  }
  const stray = rows.find((row) => row.line < header.line && row.cells.length >= header.cells.length && hasNumber(row));
  if (stray) {
    throw new DataError(
      name,
      `line ${stray.line} looks like data, but the column names are on line ${header.line}. ` +
        'Move it below them, or start it with #.',
    );
  }
  return { header, rows: rows.filter((row) => row.line > header.line) };
}

function parseRows(lines: readonly string[], name: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  function add(record: readonly string[], line: number): void {
    const cells = record.map((cell) => cell.trim());
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    // A spreadsheet puts a comment in quotes if it holds the delimiter.
    if (cells.length > 0 && !COMMENT.test(cells[0])) rows.push({ line, cells });
  }
  // The parser takes ten times the time and memory of a split, which is all that lines below the last quote need.
  const quoted = lines.findLastIndex((text) => text.includes('"')) + 1;
  let lastLine = 0;
  try {
    parse(lines.slice(0, quoted).join('\n'), {
      delimiter,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (record, { lines: line }) => {
        add(record, line);
        lastLine = line;
        return null;
      },
    });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const line = lines.findIndex((text, i) => i >= lastLine && text.includes('"')) + 1;
    throw new DataError(name, `line ${line} has a quotation mark that does not enclose a whole cell.`, { cause });
  }
  for (let i = quoted; i < lines.length; i++) add(lines[i].split(delimiter), i + 1);
  return rows;
}

/** The delimiter that sets the most numbers and landmarks apart in the first lines. */
function findDelimiter(lines: readonly string[], isLandmark: Landmark, name: string): string {
  const filled = lines.filter((line) => line.trim() !== '');
  // Without its quotes, and the delimiters inside them, the sample parses under a wrong delimiter too.
  const unquote = (quoted: string) => quoted.replaceAll('"', '').replace(/[,;\t]/g, '.') || '_';
  const sample = filled.slice(0, SAMPLE_LINES).map((line) => line.replace(/"([^"]*")?/g, unquote));
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parseRows(sample, name, delimiter);
    const header = findHeader(rows, isLandmark);
    // Cells beyond the header do not count, or a lone column of decimal commas would be split in two.
    const counts = (cell: string, index: number) => isNumber(cell) || isLandmark(cell, index);
    return rows.flatMap((row) => row.cells.slice(0, header?.cells.length).filter(counts)).length;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** The widest row with the landmark, or else the widest above the first full row of numbers. */
function findHeader(rows: readonly Row[], isLandmark: Landmark): Row | undefined {
  const marked = rows.filter(({ cells }) => cells.some(isLandmark));
  if (marked.length > 0) return widest(marked);
  const width = rows.findLast(hasNumber)?.cells.length ?? 0;
  const firstData = rows.findIndex((row) => row.cells.length >= width && hasNumber(row));
  return widest(firstData < 0 ? rows : rows.slice(0, firstData));
}

/** Among equals, the first row of the last block: a gap sets a title apart, and what is under a header is data. */
function widest(rows: readonly Row[]): Row | undefined {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const equals = rows.filter(({ cells }) => cells.length === width);
  return equals.findLast((row, i) => equals[i - 1]?.line !== row.line - 1);
}

function hasNumber({ cells }: Row): boolean {
  return cells.some(isNumber);
}
