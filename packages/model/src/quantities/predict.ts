import { checkOptions, range, sizeOf } from '@pnode/engine';
import { departures, divergence, startDeparture } from '../departures.js';
import type { FieldModel } from '../field/model.js';
import { firstNotFinite } from '../finite.js';
import type { Model, Prediction, PredictOptions } from '../model.js';
import { createPredictor } from '../predictor.js';
import { checkCount, checkInitial, completeParameters, scaleTimes, timesOf } from '../request.js';
import { scaleParameters, scaleSnapshots } from '../scaling.js';
import type { Quantity } from './quantity.js';
import { createReader } from './reader.js';
import { applyStencil } from './stencil.js';

export interface QuantityOptions extends Pick<PredictOptions, 'times' | 'initial'> {
  /** Whether to give `derivatives`. */
  readonly derivatives?: boolean;
  /** Whether to give `band`. It takes whole snapshots, for one set of parameters at a time, and so is much slower. */
  readonly band?: boolean;
}

/** Quantities for one set of parameters, in physical units. */
export interface QuantityPrediction extends Pick<Prediction, 'mu' | 't' | 'outside'> {
  /** [times, quantities]. */
  readonly values: Float64Array;
  /** By the name of a parameter, ∂values/∂parameter. It is 0 for one that the training runs never varied. */
  readonly derivatives?: Readonly<Record<string, Float64Array>>;
  /** Half-widths, shaped like `values`, for errors that all have one sign. Absent if the model has no band. */
  readonly band?: Float64Array;
}

export function checkIsSurrogate(caller: string, model: Model | FieldModel): asserts model is Model {
  if (model.kind !== 'surrogate')
    throw new TypeError(`${caller} takes a surrogate, but the model is a vector field. Fit one to runs.`);
}

/** The half-widths [times, quantities] of a model's band, if it has one. */
export async function bandOf(
  model: Model,
  quantities: readonly Quantity[],
  mu: Prediction['mu'],
  { times, initial }: PredictOptions & { times: Float64Array },
): Promise<Float64Array | undefined> {
  if (!model.info.band) return undefined;
  const sizes = quantities.map(({ indices, weights }) => ({
    indices,
    weights: Float64Array.from(weights).map(Math.abs),
  }));
  const size = sizeOf(model.info.shape);
  const held = Math.ceil(2 ** 22 / size);
  const widths = new Float64Array(times.length * sizes.length);
  for (let first = 0; first < times.length; first += held) {
    const { t, band } = await model.predict(mu, { times: times.subarray(first, first + held), initial, band: true });
    t.forEach((_, n) =>
      widths.set(
        sizes.map((own) => applyStencil(own, band!, n * size)),
        (first + n) * sizes.length,
      ),
    );
  }
  return widths;
}

/**
 * Predicts probes and integrals for each of many sets of parameters. The sets are solved together, and memory does not
 * grow with the snapshots. Derivatives are those of the model itself, exact to rounding. Each call compiles, so give
 * it all the sets at once.
 */
export async function predictQuantities(
  model: Model | FieldModel,
  quantities: readonly Quantity[],
  sets: readonly Prediction['mu'][],
  options: QuantityOptions = {},
): Promise<QuantityPrediction[]> {
  checkOptions('predictQuantities', options, ['times', 'initial', 'derivatives', 'band']);
  checkIsSurrogate('predictQuantities', model);
  const { info, parts } = model;
  const { parameters } = info;
  const mus = sets.map((own) => completeParameters(info, own));
  const chosen = options.derivatives ? range(parameters.length) : [];
  const t = timesOf(parts, options.times, quantities.length);
  checkCount(t.length, mus.length * quantities.length * (1 + chosen.length));
  checkInitial(parts, options.initial);
  const initial = options.initial && scaleSnapshots(info.channels, options.initial);
  const course = { mu: mus.map((mu) => scaleParameters(parameters, mu)), ...scaleTimes(parts, t), initial };

  const reader = await createReader(model, quantities, chosen, initial !== undefined);
  const readings = await reader.read(course).finally(() => reader.dispose());
  const [starter] = createPredictor(parts, model.device).runners;
  const each = t.length * quantities.length;
  const results: QuantityPrediction[] = [];
  for (const [set, mu] of mus.entries()) {
    const outside = [
      ...departures(info, mu, course.horizon),
      ...(await startDeparture(info, starter, course.mu[set], initial)),
    ];
    const values = readings.values.slice(set * each, (set + 1) * each);
    const slopes = chosen.map((i) => {
      const {
        name,
        range: [low, high],
        scale,
        log,
      } = parameters[i];
      const factor = low === high ? 0 : 1 / (log ? scale * mu[name] : scale);
      return [name, values.map((_, k) => factor * readings.slopes[(set * each + k) * chosen.length + i])] as const;
    });
    if ([values, ...slopes.map(([, own]) => own)].some((own) => firstNotFinite(own) >= 0)) {
      const where = Object.entries(mu).map(([name, value]) => ` ${name} = ${value}`);
      throw divergence(outside, where.length > 0 ? ` at${where.join(',')}` : '');
    }
    const band = options.band ? await bandOf(model, quantities, mu, { times: t, initial: options.initial }) : undefined;
    results.push({
      mu,
      t,
      values,
      outside,
      ...(options.derivatives && { derivatives: Object.fromEntries(slopes) }),
      ...(band && { band }),
    });
  }
  starter.dispose();
  return results;
}
