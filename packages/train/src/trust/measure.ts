import { range, sizeOf } from '@pnode/engine';
import { DIVERGED, latentSizeOf, type Model, type RunReport } from '@pnode/model';
import { thinned } from '../samples.js';
import { relativeNorm, replay } from '../surrogate/errors.js';
import type { SplitRun } from '../surrogate/split.js';
import { compressionShare } from './compression.js';

/** How many times of each run a report lists. */
const LISTED_TIMES = 48;
/** The times at which the error is split: as many as cost about what predicting the run does, within these bounds. */
const [FEWEST_SPLIT, MOST_SPLIT] = [4, 12];

/** Four digits are plenty, and keep a model file with hundreds of runs small. */
const short = (value: number): number => (value === DIVERGED ? value : Number(value.toPrecision(4)));

/** A model's error on one run, and its parts, from one pass over the run. The band is judged on held-out runs only. */
export async function measureRun(model: Model, run: SplitRun): Promise<{ error: number; report: RunReport }> {
  const [times, size, width] = [run.t.length, sizeOf(model.info.shape), model.info.channels.length];
  const [gaps, channelGaps, channelNorms] = [times, width, width].map((length) => new Float64Array(length));
  const states: Float64Array[] = [];
  const hasBand = run.split !== 'train' && model.info.band !== undefined;
  let covered = 0;
  const isFinite = await replay(
    model,
    run,
    range(times),
    { band: hasBand, latent: true },
    ({ n, truth, u, band, z }) => {
      for (let channel = 0; channel < width; channel++) {
        let [gap, norm] = [0, 0];
        for (let i = channel; i < size; i += width) {
          gap += (truth[i] - u[i]) ** 2;
          norm += truth[i] ** 2;
        }
        gaps[n] += gap;
        channelGaps[channel] += gap;
        channelNorms[channel] += norm;
      }
      if (band) for (let i = 0; i < size; i++) if (Math.abs(truth[i] - u[i]) <= band[i]) covered++;
      states.push(z!);
    },
  );
  if (!isFinite) {
    const [byChannel, byTime] = [range(width).map(() => DIVERGED), { t: [], error: [] }];
    return { error: DIVERGED, report: { run: run.name, byChannel, byTime, compression: 0, dynamics: DIVERGED } };
  }

  const [gap, norm] = [channelGaps, channelNorms].map((values) => values.reduce((a, b) => a + b));
  const error = relativeNorm(gap, norm, times * size);
  const affordable = Math.round(times / (4 * (latentSizeOf(model.parts) + 1)));
  const count = Math.max(FEWEST_SPLIT, Math.min(MOST_SPLIT, affordable));
  const share = await compressionShare(model, run, { gaps, states }, count);
  const listed = thinned(range(times), LISTED_TIMES);
  const report = {
    run: run.name,
    byChannel: range(width).map((i) => short(relativeNorm(channelGaps[i], channelNorms[i], (times * size) / width))),
    byTime: {
      t: listed.map((n) => run.t[n]),
      error: listed.map((n) => short(relativeNorm(gaps[n], norm / times, size))),
    },
    compression: error * Math.sqrt(share),
    dynamics: error * Math.sqrt(1 - share),
    ...(hasBand && { coverage: covered / (times * size) }),
  };
  return { error, report };
}
