import { range } from '@pnode/engine';
import type { ColumnScaling } from '@pnode/nets';
import { median, thinned } from '../samples.js';
import { countOf, longestOf, placesOf, rowOf, rowsOf, stepOf, widthOf, type Series } from './series.js';

/** Statistics look at this many samples and columns at most. */
const [MOST_SAMPLES, MOST_COLUMNS] = [4000, 64];
/** The median of |x| for a standard normal x. */
const MEDIAN_SIZE = 0.6745;

/** The mean and the standard deviation of each column. One that never changes has a deviation of `whenConstant`. */
export function momentsOf(rows: readonly ArrayLike<number>[], whenConstant = 1): ColumnScaling {
  const average = (value: (row: ArrayLike<number>) => number): number =>
    rows.reduce((sum, row) => sum + value(row), 0) / rows.length;
  const offsets = range(rows[0].length).map((i) => rows[0][i] + average((row) => row[i] - rows[0][i]));
  return {
    offsets,
    scales: offsets.map((mean, i) => Math.sqrt(average((row) => (row[i] - mean) ** 2)) || whenConstant),
  };
}

export const rootMeanSquare = (values: readonly number[]): number => Math.hypot(...values) / Math.sqrt(values.length);

/**
 * The standard deviation of white noise in the samples, as a root mean square over columns. A divided difference of
 * order 8 removes a smooth signal and leaves the noise; its median size is not swayed by fronts and spikes.
 */
function noiseOf(series: readonly Series[]): number {
  const order = Math.min(8, longestOf(series) - 1);
  if (order < 4) return 0;
  const differences = placesOf(series, order, MOST_SAMPLES).map(({ own, n }) => {
    const times = Array.from(own.t.subarray(n, n + order + 1), (t) => (t - own.t[n]) / (own.t[n + order] - own.t[n]));
    const weights = times.map(
      (t, i) => 1 / times.reduce((product, other, j) => (i === j ? product : product * (t - other)), 1),
    );
    return { rows: rowOf(own, n, order + 1), weights, size: Math.hypot(...weights) };
  });
  const width = widthOf(series);
  const sizes = thinned(range(width), MOST_COLUMNS).map((column) =>
    median(
      differences.map(({ rows, weights, size }) =>
        Math.abs(weights.reduce((sum, weight, i) => sum + weight * rows[i * width + column], 0) / size),
      ),
    ),
  );
  return rootMeanSquare(sizes) / MEDIAN_SIZE;
}

/** The samples over which the first `columns` columns lose half their autocorrelation: a sixth of a period. */
function memoryOf(series: readonly Series[], columns: number, noise: number): number {
  const looked = thinned(range(columns), MOST_COLUMNS);
  const variance = (own: Series): number => {
    const { scales } = momentsOf(
      rowsOf([own], MOST_SAMPLES).map((row) => looked.map((i) => row[i])),
      0,
    );
    return rootMeanSquare(scales) ** 2;
  };
  const spread = thinned(series, 64).reduce((sum, own, _, { length }) => sum + variance(own) / length, 0);
  const longest = longestOf(series) / 8;
  let lag = 1;
  for (; lag < longest; lag = Math.ceil(lag * 1.25)) {
    const steps = placesOf(series, lag, MOST_SAMPLES).map(({ own, n }) => {
      const [from, to] = [rowOf(own, n), rowOf(own, n + lag)];
      return rootMeanSquare(looked.map((i) => to[i] - from[i]));
    });
    if (rootMeanSquare(steps) ** 2 >= spread + noise ** 2) break;
  }
  return lag;
}

/** What the samples say before anything is fitted. */
export interface Survey {
  readonly noise: number;
  /** In samples. */
  readonly memory: number;
  readonly step: number;
  /** How many numbers there are. */
  readonly values: number;
}

/** Only the first `columns` count towards the memory. */
export function surveyOf(series: readonly Series[], columns = widthOf(series)): Survey {
  const noise = noiseOf(series);
  return {
    noise,
    memory: memoryOf(series, columns, noise),
    step: stepOf(series),
    values: countOf(series) * widthOf(series),
  };
}

/** Below this, noise harms a multistep formula less than a weak form's lower order would. */
export const QUIET = 1e-5;

/** Above this, noise rather than the length of the steps limits a fit. */
export const NOISY = 1e-3;
