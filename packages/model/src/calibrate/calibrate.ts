import { checkOptions, checkWhole, range, sizeOf } from '@pnode/engine';
import type { FieldModel } from '../field/model.js';
import type { Model, Prediction } from '../model.js';
import { stretchOf, valueAt } from '../position.js';
import { bandOf, checkIsSurrogate } from '../quantities/predict.js';
import { createReader, type Readings } from '../quantities/reader.js';
import { checkCount, checkInitial, completeParameters, scaleTimes } from '../request.js';
import { scaleParameters, scaleSnapshots } from '../scaling.js';
import type { ParameterInfo } from '../surrogate.js';
import { descend, type Point } from './descend.js';
import { judge, type Estimate } from './judge.js';
import { sampleRun, targetsOf, type Observation, type ObservedRun, type Targets } from './observations.js';

export interface CalibrateOptions {
  /** Parameters whose values are known. */
  readonly fixed?: Prediction['mu'];
  /** One snapshot. Default: the one that the training runs imply, or else the first of an observed run. */
  readonly initial?: ArrayLike<number>;
  /** The standard deviation of the noise, for observations that do not give their own. Default: from the residuals. */
  readonly sigma?: number;
  /** How many searches to make. Default 8. */
  readonly starts?: number;
}

export interface Calibration extends Pick<Prediction, 'mu' | 'outside'> {
  /** One for each parameter that was free. */
  readonly estimates: readonly Estimate[];
  /** How many observed values were used. */
  readonly count: number;
  /** The root-mean-square residual: in sigmas if they were given, and otherwise in units of each channel's scale. */
  readonly misfit: number;
  /** Other parameters, well apart from `mu`, that explain the observations about as well. */
  readonly rivals: readonly Prediction['mu'][];
  /** A sentence for each reason to doubt the result. */
  readonly warnings: readonly string[];
}

const MOST_STARTS = 256;

function pointOf(
  { rows }: Targets,
  free: readonly ParameterInfo[],
  x: readonly number[],
  { values, slopes }: Readings,
  offset: number,
): Point {
  const stretches = free.map((own) => stretchOf(own) / own.scale);
  const [gradient, curvature, row] = [x.map(() => 0), x.map(() => x.map(() => 0)), x.map(() => 0)];
  let cost = 0;
  for (const { at, value, unit } of rows) {
    const residual = (values[offset + at] - value) / unit;
    cost += residual * residual;
    for (let i = 0; i < x.length; i++) row[i] = (slopes[(offset + at) * x.length + i] * stretches[i]) / unit;
    for (let i = 0; i < x.length; i++) {
      gradient[i] += row[i] * residual;
      for (let j = 0; j < x.length; j++) curvature[i][j] += row[i] * row[j];
    }
  }
  return { x, cost: [cost, ...gradient].every(Number.isFinite) ? cost : Infinity, gradient, curvature };
}

function startOfRun({ info, parts }: Model, { t, u }: ObservedRun): ArrayLike<number> | undefined {
  if (parts.graphs.initial || Math.abs(t[0] - info.time.offset) > 1e-6 * info.time.scale) return undefined;
  return range(sizeOf(info.shape)).map((i) => u[i]);
}

/**
 * The parameters, within the training range, that minimise `Σ ((predicted − observed) / sigma)²`. The search is
 * Levenberg–Marquardt with exact derivatives, from several starts, and nothing in it is random. Of a whole run it uses
 * an even sample, of up to 32 times and about 1,024 values at each.
 */
export async function calibrate(
  model: Model | FieldModel,
  observed: readonly Observation[] | ObservedRun,
  options: CalibrateOptions = {},
): Promise<Calibration> {
  checkOptions('calibrate', options, ['fixed', 'initial', 'sigma', 'starts']);
  checkIsSurrogate('calibrate', model);
  const { info, parts } = model;
  const { fixed = {}, starts = 8 } = options;
  checkWhole('calibrate', 'starts', starts, 1, MOST_STARTS);
  if (options.sigma !== undefined && !(options.sigma > 0 && options.sigma < Infinity))
    throw new RangeError(`calibrate: sigma is ${options.sigma}. Give a positive number.`);
  const free = info.parameters.filter(({ name, range: [low, high] }) => low < high && !Object.hasOwn(fixed, name));
  if (free.length === 0)
    throw new RangeError('No parameter is left to calibrate. Leave one free that the training runs varied.');
  const muAt = (x: readonly number[]): Prediction['mu'] =>
    completeParameters(info, { ...fixed, ...Object.fromEntries(free.map((own, i) => [own.name, valueAt(own, x[i])])) });

  const observations = 'u' in observed ? sampleRun(info, observed) : observed;
  const targets = targetsOf(
    info,
    observations.map((own) => ({ ...own, sigma: own.sigma ?? options.sigma })),
  );
  const { quantities, times, rows } = targets;
  checkCount(times.length, quantities.length * starts * (1 + free.length));
  const initial = options.initial ?? ('u' in observed ? startOfRun(model, observed) : undefined);
  checkInitial(parts, initial);
  const course = { ...scaleTimes(parts, times), initial: initial && scaleSnapshots(info.channels, initial) };

  const reader = await createReader(
    model,
    quantities,
    free.map((own) => info.parameters.indexOf(own)),
    initial !== undefined,
  );
  const ends = await descend(
    async (positions) => {
      const readings = await reader.read({
        ...course,
        mu: positions.map((x) => scaleParameters(info.parameters, muAt(x))),
      });
      return positions.map((x, i) => pointOf(targets, free, x, readings, i * times.length * quantities.length));
    },
    free.length,
    starts,
  ).finally(() => reader.dispose());
  if (ends.length === 0)
    throw new RangeError(
      'The prediction diverged for all the parameters that were tried. Check the fixed ones, the times and the initial state.',
    );

  const mu = muAt(ends[0].x);
  const { outside } = await model.predict(mu, { initial, times: [times.reduce((a, b) => Math.max(a, b))] });
  const band = await bandOf(model, quantities, mu, { times, initial });
  const bandCost = band && rows.reduce((sum, { at, unit }) => sum + (band[at] / unit) ** 2, 0);
  const { rivals, ...verdict } = judge(free, ends, targets, bandCost);
  return {
    mu,
    ...verdict,
    count: rows.length,
    misfit: Math.sqrt(ends[0].cost / rows.length),
    rivals: rivals.map(muAt),
    outside,
  };
}
