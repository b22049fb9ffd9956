import type { Source } from '../bytes/source.js';
import { DataError, quote, quoteAll } from '../error.js';
import { checkUnpacked, LIMITS } from '../limits.js';
import { findColumns, type Columns } from '../table/columns.js';
import { checkTableSize, decimalMarks, decodeText } from '../table/decode.js';
import { readNumber } from '../table/numbers.js';
import { parseSheet, type Row, type Sheet } from '../table/sheet.js';
import { findTimeName, isTimeName, noTimesNote, type Series, type SeriesOptions } from './series.js';

type Column = Columns['parameters'][number];

export const RUN_NAME = /^(run|trajectory|traj|series|trial|experiment)([ _-]?(id|no\.?|number))?$/i;
/** How pandas, R and spreadsheets write a value that was not measured. */
const MISSING = /^(|nan|na|n\/a|#n\/a|null)$/i;

export function readColumns(rows: readonly Row[], columns: readonly Column[], name: string): Map<Column, Float64Array> {
  // Short rows under a long header would take far more room than the file.
  checkUnpacked(8 * rows.length * columns.length, {
    name,
    size: rows.reduce((sum, { cells }) => sum + cells.length, 0),
  });
  const marks = decimalMarks(
    rows,
    columns.map(({ index }) => index),
  );
  const read = ({ title, index }: Column): Float64Array =>
    Float64Array.from(rows, ({ line, cells: { [index]: cell = '' } }) => {
      const value = MISSING.test(cell) ? NaN : readNumber(cell, marks.get(index)!);
      if (typeof value === 'number') return value;
      const remedy = 'To leave the column out, name the others with --columns.';
      throw new DataError(name, `line ${line}, column ${quote(title)}: ${quote(cell)} ${value.problem} ${remedy}`);
    });
  return new Map(columns.map((column) => [column, read(column)]));
}

export const noValue = (name: string, line: number, title: string): DataError =>
  new DataError(name, `line ${line} has no value in the column ${quote(title)}. Fill it in, or remove the row.`);

/** Whether values rise or start again as only a clock does: in equal steps, or in any under the title `T`. */
function looksLikeClock(title: string, values: Float64Array): boolean {
  const step = values[1] - values[0];
  const slack = title[0] === 'T' && isTimeName(`t${title.slice(1)}`) ? Infinity : 0.01 * step;
  const follows = (own: number, before: number) => own > before && Math.abs(own - before - step) < slack;
  return step > 0 && values.every((own, i) => i === 0 || own === values[0] || follows(own, values[i - 1]));
}

const isTime = (cell: string, index: number): boolean =>
  (index === 0 ? /^(t|time)(\s*[[(].*)?$/i : /^time$/i).test(cell);

/** The cells of a table of values. Its other columns may be named by numbers if the first is called `t` or `time`. */
export function readSheet({ name, size, read }: Source): Sheet {
  checkTableSize(size, name, LIMITS.seriesBytes);
  return parseSheet(decodeText(read(0, size), name, LIMITS.seriesBytes), isTime, name, LIMITS.seriesLines);
}

/**
 * Reads time series from a table: a column of times, and a column for each state. A new run begins where a column
 * `run` changes or the time goes back to its start. A row with a missing value is left out, and so makes a gap, if
 * `gaps` are allowed.
 */
export function seriesOfSheet(sheet: Sheet, name: string, options: SeriesOptions, { gaps = true } = {}): Series {
  if (sheet.rows.length === 0) throw new DataError(name, `there is no row under line ${sheet.header.line}.`);
  const { parameters: listed, file } = findColumns(sheet, name);
  const filled = new Set<number>();
  for (const { cells } of sheet.rows) cells.forEach((cell, index) => cell && filled.add(index));
  const all = listed.filter(({ index }) => filled.has(index));
  const [titles, notes] = [all.map(({ title }) => title), [] as string[]];
  const named = (title: string): Column => {
    if (titles.includes(title.normalize())) return all[titles.indexOf(title.normalize())];
    throw new DataError(name, `there is no column ${quote(title)}; the table has ${quoteAll(titles)}.`);
  };
  const label = all.find(({ title }) => RUN_NAME.test(title));
  const timeName = options.time ?? findTimeName(titles);
  const [declared, chosen] = [options.parameters?.map(named), options.columns?.map(named)];
  let clock = timeName === undefined ? undefined : named(timeName);
  let measured = (chosen ?? all).filter((own) => own !== label && own !== clock && !declared?.includes(own));
  const values = readColumns(sheet.rows, [...(clock ? [clock] : []), ...measured, ...(declared ?? [])], name);
  if (
    !clock &&
    !chosen &&
    options.dt === undefined &&
    measured.length > 1 &&
    looksLikeClock(measured[0].title, values.get(measured[0])!)
  ) {
    [clock, ...measured] = measured;
    notes.push(`The column ${quote(clock.title)} of ${name} is taken to be the time.`);
  }
  if (!clock && options.dt === undefined) notes.push(noTimesNote(name));
  const times = clock ? values.get(clock)! : Float64Array.from(sheet.rows, (_, i) => i * (options.dt ?? 1));

  const columns = [...values.values()];
  const complete = sheet.rows.flatMap((_, i) => (columns.some((own) => Number.isNaN(own[i])) ? [] : [i]));
  const missing = sheet.rows.length - complete.length;
  if (complete.length === 0 || measured.length === 0) {
    throw new DataError(name, `no row under line ${sheet.header.line} has a time and a value in every other column.`);
  }
  if (missing > 0 && !gaps) {
    const row = sheet.rows.findIndex((_, i) => complete[i] !== i);
    const [{ title }] = [...values].find(([, own]) => Number.isNaN(own[row]))!;
    throw noValue(name, sheet.rows[row].line, title);
  }
  if (missing > 0) notes.push(`${missing} of the rows of ${name} lack a value, and are left out.`);
  if (complete.every((row, i) => i === 0 || times[row] < times[complete[i - 1]])) complete.reverse();

  const labelAt = label?.index ?? file;
  const groups = new Map<string, number[][]>();
  for (const row of complete) {
    const key = JSON.stringify([
      labelAt === undefined ? '' : sheet.rows[row].cells[labelAt],
      declared?.map((own) => values.get(own)![row]),
    ]);
    const group = groups.get(key) ?? groups.set(key, [[]]).get(key)!;
    const current = group[group.length - 1];
    const last = current[current.length - 1];
    if (current.length === 0 || times[row] > times[last]) current.push(row);
    else if (current.length > 1 && times[row] <= times[current[0]]) group.push([row]);
    else {
      throw new DataError(
        name,
        `line ${sheet.rows[row].line} has the time ${times[row]}, after ${times[last]} on line ${sheet.rows[last].line}. ` +
          'Sort the rows and drop repeated ones, or tell runs apart with a column "run".',
      );
    }
  }
  const pieces = [...groups.values()].flat();
  const isConstant = (column: Column): boolean =>
    pieces.every((rows) => rows.every((row) => values.get(column)![row] === values.get(column)![rows[0]]));
  const parameters = declared ?? (chosen || measured.every(isConstant) ? [] : measured.filter(isConstant));
  const constant = new Set(parameters);
  const states = measured.filter((own) => !constant.has(own));
  if (!declared)
    for (const { title } of parameters)
      notes.push(`The column ${quote(title)} of ${name} is constant in each run, so it is a parameter.`);

  const stateValues = states.map((own) => values.get(own)!);
  const runs = pieces.map((rows) => ({
    name: pieces.length === 1 ? name : `${name}, from line ${sheet.rows[rows[0]].line}`,
    mu: Object.fromEntries(parameters.map((own) => [own.title, values.get(own)![rows[0]]])),
    t: Float64Array.from(rows, (row) => times[row]),
    u: new Float64Array(rows.length * states.length).map(
      (_, i) => stateValues[i % states.length][rows[Math.floor(i / states.length)]],
    ),
    shape: [rows.length, states.length],
    channels: states.map(({ title }) => title),
  }));
  return { runs, notes };
}
