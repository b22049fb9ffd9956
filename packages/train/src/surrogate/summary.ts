import { range } from '@pnode/engine';
import { checkValues, readerOf, type RunSource } from '../run.js';

/** What one channel of one run holds. */
export interface ChannelSummary {
  readonly count: number;
  readonly low: number;
  readonly high: number;
  readonly mean: number;
  /** Sums of squares: about the mean, and of the changes from each snapshot to the next. */
  readonly scatter: number;
  readonly changes: number;
}

/** Reads a run once, a snapshot at a time. It throws a `RunError` unless every value is finite. */
export function summarize(run: RunSource): ChannelSummary[] {
  const [times, channels] = [run.shape[0], run.shape[run.shape.length - 1]];
  // Two snapshots are needed at once.
  const readers = [readerOf(run), readerOf(run)];
  let previous = readers[0](0);
  // Sums are taken about a value of the data, so that a large offset does not swamp the variance.
  const totals = range(channels).map((i) => ({ pivot: previous[i], low: 0, high: 0, sum: 0, squares: 0, changes: 0 }));
  for (let n = 0; n < times; n++) {
    const u = n === 0 ? previous : readers[n % 2](n);
    for (const [channel, total] of totals.entries()) {
      const { pivot } = total;
      let { low, high, sum, squares, changes } = total;
      for (let i = channel; i < u.length; i += channels) {
        const value = u[i] - pivot;
        const change = u[i] - previous[i];
        if (value < low) low = value;
        if (value > high) high = value;
        sum += value;
        squares += value * value;
        changes += change * change;
      }
      if (!Number.isFinite(sum)) checkValues(run, u, n);
      Object.assign(total, { low, high, sum, squares, changes });
    }
    previous = u;
  }
  const count = (times * previous.length) / channels;
  return totals.map(({ pivot, low, high, sum, squares, changes }) => ({
    count,
    low: pivot + low,
    high: pivot + high,
    mean: pivot + sum / count,
    scatter: Math.max(0, squares - (sum * sum) / count),
    changes,
  }));
}

/** The summary of two sets of values taken together. */
export function pooled(a: ChannelSummary, b: ChannelSummary): ChannelSummary {
  const [count, gap] = [a.count + b.count, b.mean - a.mean];
  return {
    count,
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
    mean: a.mean + (gap * b.count) / count,
    scatter: a.scatter + b.scatter + (gap * gap * a.count * b.count) / count,
    changes: a.changes + b.changes,
  };
}
