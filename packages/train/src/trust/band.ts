import { range, sizeOf } from '@pnode/engine';
import { createModel, positionOf, type BandInfo, type Surrogate } from '@pnode/model';
import { snapshotOf, type RunSource } from '../run.js';

const LEVEL = 0.9;
const MOST_TIMES = 16;
const MOST_PLACES = 1024;

/**
 * Gives a surrogate a 90% error band, calibrated on runs that it was not trained on. Without any it is returned as it
 * is. Pass the `training` runs too: the band widens with the distance from them.
 */
export async function calibrateBand(
  surrogate: Surrogate,
  heldOut: readonly RunSource[],
  training: readonly RunSource[] = [],
): Promise<Surrogate> {
  if (heldOut.length === 0) return surrogate;
  const { channels, parameters, shape } = surrogate.info;
  const withBand = (band: BandInfo): Surrogate => ({ ...surrogate, info: { ...surrogate.info, band } });
  const weights = { floor: 0.3, time: 0.3, parameters: 0.3, spread: 0 };
  const centres = training.map(({ mu }) => positionOf(parameters, mu));
  const trial = { level: LEVEL, channels: channels.map(() => weights), centres, reach: 0.2 };
  const model = createModel(withBand(trial));
  const size = sizeOf(shape);
  const stride = channels.length * Math.ceil(size / channels.length / MOST_PLACES);
  const ratios = channels.map((): number[] => []);
  for (const run of heldOut) {
    const picked = range(run.t.length).filter((n) => n % Math.ceil(run.t.length / MOST_TIMES) === 0);
    const times = picked.map((n) => run.t[n] - run.t[0] + surrogate.info.time.offset);
    const initial = surrogate.graphs.initial ? undefined : snapshotOf(run, 0);
    const { u, band } = await model.predict(run.mu, { times, initial, band: true });
    picked.forEach((n, k) => {
      const truth = snapshotOf(run, n);
      ratios.forEach((own, c) => {
        for (let i = c; i < size; i += stride) own.push(Math.abs(truth[i] - u[k * size + i]) / band![k * size + i]);
      });
    });
  }
  model.dispose();
  const factors = ratios.map((own) => Float64Array.from(own).sort()[Math.floor(LEVEL * own.length)]);
  return withBand({
    ...trial,
    channels: factors.map((k) => ({ floor: 0.3 * k, time: 0.3 * k, parameters: 0.3 * k, spread: 0 })),
  });
}
