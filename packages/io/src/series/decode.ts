import { sourceOf, type Source } from '../bytes/source.js';
import { DataError } from '../error.js';
import { IN_MEMORY, type Host } from '../host.js';
import { formatOf, openRun, openRunNow } from '../open.js';
import { checkReadOptions } from '../options.js';
import { checkRun, loadRun, type OpenRun } from '../run.js';
import { checkSpacing, type Series, type SeriesOptions } from './series.js';
import { readSheet, seriesOfSheet } from './table.js';

/** The series in a table, or undefined if the file is of another format. */
function tableSeries(source: Source, options: SeriesOptions): Series | undefined {
  if (formatOf(source) !== 'table') {
    if (!options.parameters) return undefined;
    throw new DataError(source.name, 'only a table has parameter columns. List such files in a params.csv.');
  }
  const series = seriesOfSheet(readSheet(source), source.name, options);
  for (const run of series.runs) {
    checkRun(run, run.name);
    checkSpacing(run, options.dt);
  }
  return series;
}

const seriesOf = ({ notes = [], ...run }: OpenRun): Series => ({ runs: [loadRun(run)], notes });

export async function openSeries(source: Source, options: SeriesOptions, host: Host): Promise<Series> {
  return tableSeries(source, options) ?? seriesOf(await openRun(source, { options, host, series: true }));
}

/**
 * Reads and checks time series from any format that `decodeRun` reads. A table in UTF-8 text may hold several runs,
 * parameters and gaps.
 */
export function decodeSeries(bytes: Uint8Array, name: string, options: SeriesOptions = {}): Series {
  checkReadOptions('decodeSeries', options, ['parameters']);
  const source = sourceOf(bytes, name);
  return tableSeries(source, options) ?? seriesOf(openRunNow(source, { options, host: IN_MEMORY, series: true }));
}
