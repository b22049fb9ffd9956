import { range } from '@pnode/engine';
import type { Scaling, SurrogateInfo } from '@pnode/model';
import type { Run } from '../run.js';

export interface ScalingOptions {
  /** Each channel to mean 0 and deviation 1, to the range [0, 1], or left as it is. */
  readonly channels: 'standard' | 'range' | 'none';
  /** The training range of each parameter becomes ± this. */
  readonly parameterReach: number;
}

export type Scalings = Pick<SurrogateInfo, 'parameters' | 'channels' | 'time'>;

function channelScaling(
  runs: readonly Run[],
  channel: number,
  count: number,
  kind: ScalingOptions['channels'],
): Scaling {
  if (kind === 'none') return { offset: 0, scale: 1 };
  // Sums are taken about a value of the data, so that a large offset does not swamp the variance.
  const pivot = runs[0].u[channel];
  let [low, high, sum, squares, n] = [0, 0, 0, 0, 0];
  for (const { u } of runs) {
    for (let i = channel; i < u.length; i += count, n++) {
      const value = u[i] - pivot;
      if (value < low) low = value;
      if (value > high) high = value;
      sum += value;
      squares += value * value;
    }
  }
  const [offset, scale] =
    kind === 'range' ? [low, high - low] : [sum / n, Math.sqrt(Math.max(0, squares / n - (sum / n) ** 2))];
  // A constant channel gets a scale so small that the decoder's noise cannot show in it.
  return { offset: pivot + offset, scale: scale || 1e-9 * Math.abs(pivot) || 1e-30 };
}

/** The scalings that the training runs call for. Time is shifted to each run's start, and the longest lasts 1. */
export function scalingsOf(runs: readonly Run[], { channels, parameterReach }: ScalingOptions): Scalings {
  const [first] = runs;
  const count = first.shape[first.shape.length - 1];
  const extreme = (pick: typeof Math.min, value: (run: Run) => number): number =>
    runs.map(value).reduce((a, b) => pick(a, b));
  return {
    parameters: Object.keys(first.mu).map((name) => {
      const [low, high] = [Math.min, Math.max].map((pick) => extreme(pick, ({ mu }) => mu[name]));
      return { name, range: [low, high], offset: (low + high) / 2, scale: (high - low) / 2 / parameterReach || 1 };
    }),
    channels: range(count).map((i) => ({
      name: first.channels?.[i] ?? `u${i}`,
      ...channelScaling(runs, i, count, channels),
    })),
    time: { offset: first.t[0], scale: extreme(Math.max, ({ t }) => t[t.length - 1] - t[0]) },
  };
}
