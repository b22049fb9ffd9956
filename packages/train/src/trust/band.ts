import { range, sizeOf } from '@pnode/engine';
import { bandGrowth, createModel, positionOf, spreadOver } from '@pnode/model';
import type { BandInfo, BandWeights, Surrogate } from '@pnode/model';
import type { RunSource } from '../run.js';
import { median } from '../samples.js';
import { replay } from '../surrogate/errors.js';
import { squaredDistance } from '../vectors.js';

const LEVEL = 0.9;
/** The held-out runs chose the weights and lie well inside the training runs, so their errors are on the small side. */
const MARGIN = 1.15;
/** Rounding in float32, in scaled units. */
const LEAST_FLOOR = 1e-6;
/** `reach`, in typical distances between neighbouring training runs. */
const REACH = 2.5;

const MOST_RUNS = 16;
const MOST_PLACES = 512;
/** Of each run: 16 times, and more if it has few places. */
const timeCount = (places: number): number => Math.min(128, Math.floor((16 * MOST_PLACES) / places));

const MEASURES = ['time', 'parameters', 'spread'] as const;
type Measure = (typeof MEASURES)[number];

/** The sizes to try for a measure's term, at its mean, against a floor of 1. The members' spread always has a say. */
const MIXES: Record<Measure, readonly number[]> = {
  time: [0, 0.3, 1, 3],
  parameters: [0, 0.3, 1, 3],
  spread: [0.3, 1, 3],
};

/** For one channel, in scaled units: at each sampled value, the error over the band's growth, and the local measures. */
type Sample = Record<Measure | 'error', number[]>;

type Frame = Pick<BandInfo, 'centres' | 'reach'>;

const NOTHING: BandWeights = { floor: 0, time: 0, parameters: 0, spread: 0 };

const withBand = (surrogate: Surrogate, band: Omit<BandInfo, 'level'>): Surrogate => ({
  ...surrogate,
  info: { ...surrogate.info, band: { level: LEVEL, ...band } },
});

function frameOf({ info }: Surrogate, training: readonly RunSource[]): Frame {
  const centres = training.map(({ mu }) => positionOf(info.parameters, mu));
  const gaps = spreadOver(centres.length, 64).map((i) =>
    centres.reduce((least, own) => Math.min(least, squaredDistance(own, centres[i]) || 1), 1),
  );
  return { centres, reach: REACH * Math.sqrt(gaps.length > 0 ? median(gaps) : 1) };
}

/** Reads each measure off a band that has no other term. A run on which the model diverges is left out. */
async function sample(surrogate: Surrogate, frame: Frame, runs: readonly RunSource[]): Promise<Sample[]> {
  const { channels, parameters, shape, time } = surrogate.info;
  const places = spreadOver(sizeOf(shape) / channels.length, MOST_PLACES);
  const blank = (): Sample[] => channels.map(() => ({ error: [], time: [], parameters: [], spread: [] }));
  const byRun = new Map(runs.map((run) => [run, blank()]));
  for (const measure of MEASURES.filter((own) => own !== 'spread' || surrogate.others?.length)) {
    const model = createModel(
      withBand(surrogate, { ...frame, channels: channels.map(() => ({ ...NOTHING, [measure]: 1 })) }),
    );
    for (const [run, samples] of byRun) {
      const growthAt = bandGrowth(frame, positionOf(parameters, run.mu));
      const chosen = spreadOver(run.t.length, timeCount(places.length));
      const isFinite = await replay(model, run, chosen, { band: true }, ({ n, truth, u, band }) => {
        const growth = growthAt((run.t[n] - run.t[0]) / time.scale);
        channels.forEach(({ scale }, channel) => {
          for (const i of places.map((place) => place * channels.length + channel)) {
            samples[channel][measure].push(band![i] / scale / growth);
            if (measure === MEASURES[0]) samples[channel].error.push(Math.abs(truth[i] - u[i]) / scale / growth);
          }
        });
      });
      if (!isFinite) byRun.delete(run);
    }
    model.dispose();
  }
  return channels.map((_, channel) => {
    const all = (key: keyof Sample): number[] => [...byRun.values()].flatMap((own) => own[channel][key]);
    return { error: all('error'), time: all('time'), parameters: all('parameters'), spread: all('spread') };
  });
}

/** The factor at which a band of these weights covers its share of a sample, and the quantile loss that it then has. */
function stretch(own: Sample, { floor, time, parameters, spread }: BandWeights): { factor: number; loss: number } {
  const widths = own.error.map((_, i) =>
    Math.sqrt(
      floor ** 2 +
        (time * own.time[i]) ** 2 +
        (parameters * own.parameters[i]) ** 2 +
        (spread && spread * own.spread[i]) ** 2,
    ),
  );
  const ratios = new Float64Array(widths.map((width, i) => own.error[i] / width)).sort();
  const factor = ratios[Math.min(ratios.length, Math.ceil(LEVEL * (ratios.length + 1))) - 1];
  const loss = widths.reduce((sum, width, i) => {
    const excess = own.error[i] - factor * width;
    return sum + excess * (excess > 0 ? LEVEL : LEVEL - 1);
  }, 0);
  return { factor, loss };
}

/** The mix of measures that follows the errors best, found one measure at a time. */
function fitWeights(own: Sample): BandWeights {
  const choices = MEASURES.flatMap((measure) => {
    const usual = own[measure].reduce((sum, value) => sum + value, 0) / own[measure].length;
    // A measure as small as rounding says nothing.
    return usual > 100 * LEAST_FLOOR || (measure === 'spread' && usual > 0)
      ? [{ measure, sizes: MIXES[measure].map((mix) => mix / usual) }]
      : [];
  });
  let weights = { ...NOTHING, floor: 1 };
  for (const { measure, sizes } of range(2).flatMap(() => choices)) {
    const losses = sizes.map((size) => stretch(own, { ...weights, [measure]: size }).loss);
    weights = { ...weights, [measure]: sizes[losses.indexOf(Math.min(...losses))] };
  }
  const factor = MARGIN * stretch(own, weights).factor;
  const { time, parameters, spread } = weights;
  return {
    floor: Math.max(LEAST_FLOOR, factor),
    time: factor * time,
    parameters: factor * parameters,
    spread: factor * spread,
  };
}

/**
 * Gives a surrogate a 90% error band (see `BandInfo`), calibrated on a bounded sample of runs that it was not trained on.
 * The band widens away from the `training` runs, of which only the parameters are read. If there is no held-out run that
 * the model can predict, the surrogate is returned as it is.
 */
export async function calibrateBand(
  surrogate: Surrogate,
  heldOut: readonly RunSource[],
  training: readonly RunSource[] = [],
): Promise<Surrogate> {
  const frame = frameOf(surrogate, training);
  const samples = await sample(
    surrogate,
    frame,
    spreadOver(heldOut.length, MOST_RUNS).map((i) => heldOut[i]),
  );
  return samples[0].error.length > 0 ? withBand(surrogate, { ...frame, channels: samples.map(fitWeights) }) : surrogate;
}
