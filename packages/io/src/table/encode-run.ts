import { joinBytes } from '../bytes/source.js';
import { DataError } from '../error.js';
import { checkRun, type Run } from '../run.js';
import { toTextCell } from './text-cell.js';
import { bandName, cellNames, channelsOf, withUnit } from './titles.js';

/** A gigabyte of text. */
const MOST_VALUES = 50_000_000;

/** Digits enough to give the same float32 back, and no more than are usually needed. */
function showSingle(value: number): string {
  const short = Number(value.toPrecision(7));
  return String(Math.fround(short) === value ? short : Number(value.toPrecision(9)));
}

/**
 * Checks a run and writes it as a table in UTF-8: the column `time`, a column for each value of a snapshot, then one
 * for each of its band. Tabs separate the cells if `name` ends in `.tsv`. Text stays text in a spreadsheet.
 */
export function encodeRunTable(run: Run, name = run.name ?? 'run.csv'): Uint8Array {
  checkRun(run, name);
  const { t, u, band, shape, units } = run;
  if (u.length > MOST_VALUES) {
    throw new DataError(name, `${u.length} values are over the limit of ${MOST_VALUES} for a table. Write an .npz.`);
  }
  const [channels, size, known] = [
    channelsOf(run),
    u.length / t.length,
    new Map(Object.entries(units?.channels ?? {})),
  ];
  const titlesOf = (names: readonly string[]) =>
    cellNames(names, shape.slice(1, -1)).map((own, i) => withUnit(own, known.get(channels[i % channels.length])));
  const titles = [
    withUnit('time', units?.time),
    ...titlesOf(channels),
    ...(band ? titlesOf(channels.map(bandName)) : []),
  ];

  const [encoder, delimiter] = [new TextEncoder(), /\.tsv$/i.test(name) ? '\t' : ','];
  const line = (cells: readonly string[]) => encoder.encode(`${cells.join(delimiter)}\n`);
  const cellsOf = (values: Run['band'], n: number): string[] =>
    values
      ? Array.from(values.subarray(n * size, (n + 1) * size), (own) =>
          values instanceof Float32Array ? showSingle(own) : String(own),
        )
      : [];
  return joinBytes([
    line(titles.map((title) => toTextCell(title.replace(/\p{Cc}/gu, ' ')))),
    ...Array.from(t, (time, n) => line([String(time), ...cellsOf(u, n), ...cellsOf(band, n)])),
  ]);
}
