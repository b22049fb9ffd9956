import type { System } from '../system/system.js';
import { frequencyResponse, type Response, type ResponseOptions } from './frequency-response.js';

const GOLDEN = (3 - Math.sqrt(5)) / 2;

/**
 * The greatest response, found by golden-section search between the neighbours of the greatest at `options.values`, to
 * about a ten-thousandth of their spacing. `responses` are those at the values, if they are already known.
 */
export function resonancePeak(
  system: System,
  options: ResponseOptions,
  responses = frequencyResponse(system, options),
): Response {
  const sorted = responses.toSorted((a, b) => a.parameter - b.parameter);
  let best = sorted.reduce((a, b) => (b.amplitude > a.amplitude ? b : a));
  const ends = [-1, 1].map((side) => (sorted[sorted.indexOf(best) + side] ?? best).parameter);
  for (let iteration = 0; iteration < 20 && ends[0] < ends[1]; iteration++) {
    const wider = ends[1] - best.parameter > best.parameter - ends[0] ? 1 : 0;
    const [trial] = frequencyResponse(system, {
      ...options,
      values: [best.parameter + GOLDEN * (ends[wider] - best.parameter)],
    });
    if (trial.amplitude > best.amplitude) [ends[1 - wider], best] = [best.parameter, trial];
    else ends[wider] = trial.parameter;
  }
  return best;
}
