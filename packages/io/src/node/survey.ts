import { stat } from 'node:fs/promises';
import type { Values } from '../arrays/items.js';
import { BATCH } from '../arrays/snapshots.js';
import { DataError } from '../error.js';
import { formatOf, openRun } from '../open.js';
import { checkReadOptions, type ReadOptions } from '../options.js';
import { checkValues, type Frame, type OpenRun } from '../run.js';
import { openSeries } from '../series/decode.js';
import { sizeOf } from '../shape.js';
import { visitRuns } from './folder.js';
import { diskHost } from './host.js';
import { spillingStores } from './scratch.js';
import { openSource } from './source.js';
import { onFile } from './system-error.js';

/** A run whose values have all been read and checked, but not kept. */
export interface Survey extends Frame {
  /** The least and the greatest value of each channel. */
  readonly ranges: readonly (readonly [low: number, high: number])[];
}

function survey({ snapshots, ...frame }: OpenRun): Survey {
  const { t, shape, name } = frame;
  const [channels, step] = [shape.at(-1)!, Math.ceil(BATCH / sizeOf(shape.slice(1)))];
  const [lows, highs] = [Infinity, -Infinity].map((start) => new Float64Array(channels).fill(start));
  let values: Values | undefined;
  for (let from = 0; from < t.length; from += step) {
    values = snapshots(from, Math.min(step, t.length - from), values);
    checkValues(frame, values, from, name);
    for (let i = 0, channel = 0; i < values.length; i++, channel = channel + 1 === channels ? 0 : channel + 1) {
      if (values[i] < lows[channel]) lows[channel] = values[i];
      if (values[i] > highs[channel]) highs[channel] = values[i];
    }
  }
  return { ...frame, ranges: Array.from(lows, (low, channel) => [low, highs[channel]]) };
}

/**
 * Reads through the runs of a folder, or the run in a file, in bounded memory. A table that is not one whole run is
 * read as time series, which may be several and have gaps.
 */
export async function surveyData(path: string, options: ReadOptions = {}): Promise<Survey[]> {
  checkReadOptions('surveyData', options);
  const keep = spillingStores();
  if ((await onFile(path, 'read', () => stat(path))).isDirectory()) return visitRuns(path, options, keep, survey);
  const [source, host] = [await openSource(path), diskHost(keep)];
  try {
    return [survey(await openRun(source, { options, host }))];
  } catch (error) {
    if (!(error instanceof DataError) || formatOf(source) !== 'table' || options.points) throw error;
    const { runs, notes } = await openSeries(source, options, host).catch(() => Promise.reject(error));
    return runs.map(({ u, ...frame }) => {
      const size = u.length / frame.t.length;
      return survey({ ...frame, notes, snapshots: (from, count) => u.subarray(from * size, (from + count) * size) });
    });
  }
}
