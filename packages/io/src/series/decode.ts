import { DataError, quote, quoteAll } from '../error.js';
import { decodeMat } from '../matlab/mat.js';
import { decodeNpy } from '../numpy/npy.js';
import { decodeNpz, openNpz } from '../numpy/npz.js';
import { decodeRun } from '../numpy/run.js';
import { checkRun } from '../run.js';
import { seriesOfArrays, withChannels } from './arrays.js';
import { checkSpacing, findTimeName, type Series, type SeriesOptions } from './series.js';
import { decodeSeriesTable } from './table.js';

const OPTIONS = ['dt', 'time', 'columns', 'parameters', 'timeAxis'];

function keepChannels(run: Series['runs'][number], channels: readonly string[]): Series['runs'][number] {
  const all = run.channels ?? [];
  const unknown = channels.find((own) => !all.includes(own));
  if (unknown !== undefined)
    throw new DataError(run.name, `there is no column ${quote(unknown)}; the run names ${quoteAll(all)}.`);
  const [places, { length }] = [channels.map((own) => all.indexOf(own)), channels];
  const u = new Float64Array((run.u.length / all.length) * length).map(
    (_, i) => run.u[Math.floor(i / length) * all.length + places[i % length]],
  );
  return { ...run, u, shape: run.shape.with(-1, length), channels };
}

function decodeArchive(bytes: Uint8Array, name: string, options: SeriesOptions): Series {
  const keys = [...openNpz(bytes, name).keys()];
  if (!keys.includes('u') || !['channels', 'mu_names'].some((key) => keys.includes(key))) {
    // Arrays that are not needed may hold anything.
    const columns = options.columns ?? (keys.includes('u') && keys.includes('t') ? ['u'] : undefined);
    const needed = columns && [...columns, options.time ?? findTimeName(keys) ?? ''];
    return seriesOfArrays(decodeNpz(bytes, name, needed), name, { ...options, columns });
  }
  const run = decodeRun(bytes, name);
  const own = options.columns ? keepChannels(run, options.columns) : run;
  return { runs: [own.channels ? own : { ...own, shape: withChannels(own.shape) }], notes: [] };
}

function decodeByName(bytes: Uint8Array, name: string, options: SeriesOptions): Series {
  const format = /\.(npz|npy|mat)$/i.exec(name)?.[1].toLowerCase();
  if (format === undefined) return decodeSeriesTable(bytes, name, options);
  if (options.parameters)
    throw new DataError(name, 'only a table has parameter columns. List such files in a params.csv.');
  if (format === 'npz') return decodeArchive(bytes, name, options);
  return seriesOfArrays(format === 'mat' ? decodeMat(bytes, name) : { x: decodeNpy(bytes, name) }, name, options);
}

/**
 * Reads and checks time series. The end of `name` gives the format: `.npz`, `.npy`, `.mat`, or otherwise a table in
 * UTF-8 text. A table may hold several runs, parameters and gaps.
 */
export function decodeSeries(bytes: Uint8Array, name: string, options: SeriesOptions = {}): Series {
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined)
    throw new TypeError(`decodeSeries: there is no option ${quote(unknown)}. Use ${OPTIONS.join(', ')}.`);
  const { dt } = options;
  if (dt !== undefined && !(dt > 0 && dt < Infinity))
    throw new RangeError(`decodeSeries: dt is ${dt}; expected a positive number.`);
  const series = decodeByName(bytes, name, options);
  for (const run of series.runs) {
    checkRun(run, run.name);
    checkSpacing(run, dt);
  }
  return series;
}
