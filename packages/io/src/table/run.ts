import { interleave } from '../arrays/permute.js';
import { snapshotsOf } from '../arrays/snapshots.js';
import { streamOf, type Archive } from '../arrays/variable.js';
import type { Source } from '../bytes/source.js';
import { DataError } from '../error.js';
import { numberedNodes, risesOrFalls, type Geometry } from '../geometry.js';
import type { Host } from '../host.js';
import { MOST_STATES } from '../infer/layout.js';
import type { ReadOptions } from '../options.js';
import { checkFrame, unitsOf, type Frame, type OpenRun } from '../run.js';
import { findTimeName } from '../series/series.js';
import { readColumns, readSheet, RUN_NAME, seriesOfSheet } from '../series/table.js';
import { findColumns } from './columns.js';
import { readLongTable } from './long.js';
import { marksIn, readNumber } from './numbers.js';
import { isBandName, parseCellNames, splitUnit, splitUnits } from './titles.js';

/** Checks a run, and moves its values to the host's store. */
function keepRun(frame: Frame, u: Float64Array, host: Host): OpenRun {
  checkFrame(frame, frame.name);
  const [{ single, open }, times] = [streamOf(u, frame.name), frame.t.length];
  return { ...frame, snapshots: snapshotsOf({ shape: [times, u.length / times], single, open }, [0, 1], host) };
}

/** All the columns of a table as one array, [rows, columns]. */
export function openColumns(source: Source): Archive {
  const [{ name, size }, sheet] = [source, readSheet(source)];
  const columns = [...readColumns(sheet.rows, findColumns(sheet, name).parameters, name)];
  if (columns.length === 0) throw new DataError(name, 'the table has no columns of numbers.');
  const data = interleave(columns.map(([, values]) => ({ values, channels: 1 }))) as Float64Array;
  const [shape, [, unit]] = [[sheet.rows.length, columns.length], splitUnit(columns[0][0].title)];
  return { name, size, format: 'npy', variables: [{ key: 'x', shape, unit, ...streamOf(data, name) }] };
}

/** The grid whose positions are the names of the columns. */
function lineOf(names: readonly string[]): Geometry | undefined {
  const marks = marksIn(names);
  const values = Float64Array.from(names, (name) => Number(readNumber(name, marks)));
  return values.length > 1 && risesOrFalls(values) ? { kind: 'grid', axes: [{ name: 'x', values }] } : undefined;
}

/**
 * Reads a table as one run: a column of times, and a column for each state or node, or else a long table. Unlike a series it has no gaps,
 * and a constant column is a state. `readPoints` gives the mesh of so many nodes, if one is asked for.
 */
export function openTableRun(
  source: Source,
  options: ReadOptions,
  host: Host,
  readPoints: (nodes: number) => Geometry | undefined,
): OpenRun {
  const [{ name }, sheet, notes] = [source, readSheet(source), [] as string[]];
  const all = findColumns(sheet, name).parameters.filter(({ title }) => !RUN_NAME.test(title) && !isBandName(title));
  const titles = all.map(({ title }) => title);
  const titleFor = (given: string) =>
    titles.find((own) => own === given) ?? titles.find((own) => splitUnit(own)[0] === given) ?? given;
  const time = options.time === undefined ? findTimeName(titles) : titleFor(options.time);
  // Naming the columns would keep the series from finding a clock by its even steps.
  const withoutBand =
    time !== undefined && sheet.header.cells.some(isBandName) ? titles.filter((own) => own !== time) : undefined;
  const columns = options.columns?.map(titleFor) ?? withoutBand;
  const long = readLongTable(sheet, all, name, { ...options, time, columns: options.columns?.map(titleFor) });
  if (long) return keepRun(long.frame, long.u, host);
  const series = seriesOfSheet(sheet, name, { time, dt: options.dt, columns, parameters: [] }, { gaps: false });
  if (series.runs.length > 1) {
    throw new DataError(
      name,
      `the table holds ${series.runs.length} runs. Give each a file of its own, and list them in a params.csv.`,
    );
  }
  const [{ t, u, channels: states = [] }] = series.runs;
  notes.push(...series.notes);

  const labels = splitUnits(states);
  const names = labels.map(([own]) => own);
  const cells = parseCellNames(names);
  const nodes = cells?.space[0] ?? names.length;
  const isLine = options.points === undefined && !options.axes?.includes('c');
  const geometry =
    readPoints(nodes) ?? (options.axes?.includes('n') ? numberedNodes(nodes) : isLine ? lineOf(names) : undefined);
  const isField =
    !cells && (options.axes ? !options.axes.includes('c') : geometry !== undefined || names.length > MOST_STATES);
  if (isField && !options.axes && !geometry) {
    notes.push(
      `The ${names.length} columns of ${name} are taken to be the cells of one channel; --axes tc makes them states.`,
    );
  }
  const channels = isField ? undefined : (cells?.channels ?? names);
  const frame = {
    name,
    mu: {},
    t,
    shape: [t.length, ...(isField ? [names.length] : (cells?.space ?? [])), channels?.length ?? 1],
    ...(channels && { channels }),
    ...(geometry && { geometry }),
    ...unitsOf(
      splitUnit(time ?? (columns || states.includes(titles[0]) ? '' : titles[0]))[1],
      channels?.map((own, i) => [own, labels[i][1]]) ?? [],
    ),
    ...(notes.length > 0 && { notes }),
  };
  return keepRun(frame, u as Float64Array, host);
}
