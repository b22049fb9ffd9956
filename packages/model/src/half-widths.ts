import { sizeOf } from '@pnode/engine';
import { bandGrowth, type BandInfo } from './band.js';
import { meanOf, type Mean } from './mean.js';
import { positionOf } from './position.js';
import type { Predictor } from './predictor.js';
import type { Course } from './runner.js';
import { scaleParameters } from './scaling.js';

/** Rates of change are differences over this fraction of the training duration, and of each parameter's range. */
const NUDGE = 0.01;

/** The half-widths of the band around `mean`, in physical units. `BandInfo` gives the formula. */
export async function halfWidthsOf(
  predictor: Predictor,
  band: BandInfo,
  mu: Readonly<Record<string, number>>,
  course: Course,
  { u, variance }: Mean,
): Promise<Float64Array> {
  const { parameters, channels, shape } = predictor.surrogate.info;
  const squares = new Float64Array(u.length);
  async function addRate(term: 'time' | 'parameters', nudged: Partial<Course>): Promise<void> {
    if (band.channels.every((weights) => weights[term] === 0)) return;
    const moved = (await meanOf(predictor, { ...course, ...nudged })).u;
    band.channels.forEach((weights, channel) => {
      const weight = weights[term] / NUDGE;
      for (let i = channel; i < u.length; i += channels.length) squares[i] += (weight * (moved[i] - u[i])) ** 2;
    });
  }

  const step = NUDGE / course.horizon;
  await addRate('time', {
    times: Float64Array.from(course.times, (own) => (own + step <= 1 ? own + step : own - step)),
  });
  const position = positionOf(parameters, mu);
  const [lows, highs] = [0, 1].map((end) =>
    scaleParameters(parameters, Object.fromEntries(parameters.map(({ name, range }) => [name, range[end]]))),
  );
  for (const [i, own] of course.mu[0].entries()) {
    const inwards = (position[i] < 0.5 ? NUDGE : -NUDGE) * (highs[i] - lows[i]);
    if (inwards !== 0) await addRate('parameters', { mu: [course.mu[0].with(i, own + inwards)] });
  }

  const [size, growthAt] = [sizeOf(shape), bandGrowth(band, position)];
  for (let n = 0; n < course.times.length; n++) {
    const growth = growthAt(course.times[n] * course.horizon);
    band.channels.forEach(({ floor, spread }, channel) => {
      const scale = growth * channels[channel].scale;
      for (let i = n * size + channel; i < (n + 1) * size; i += channels.length)
        squares[i] = scale * Math.sqrt(floor * floor + squares[i] + (variance ? spread * spread * variance[i] : 0));
    });
  }
  return squares;
}
