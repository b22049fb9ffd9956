import { checkOptions, range, type Device } from '@pnode/engine';
import { DIVERGED, createModel, membersOf, relativeError, type Model, type Surrogate } from '@pnode/model';
import { overall, unlessDiverged } from '../surrogate/errors.js';
import { varies } from '../varies.js';
import { dot, squaredDistance } from '../vectors.js';
import { pointOf, type Point, type Span } from './coordinates.js';
import { checkDesign, scatter, spreadRuns, valuesAt, type Values } from './design.js';

export interface SuggestOptions {
  /** Where to look, by parameter. Equal ends hold it fixed. Default: the range of the model's runs. */
  readonly ranges?: Readonly<Record<string, readonly [low: number, high: number]>>;
  /** Further parameters to keep away from, such as those of runs that failed. */
  readonly avoid?: readonly Values[];
  /** Default 0. */
  readonly seed?: number;
  /** For an ensemble's predictions. Default: wasm. */
  readonly device?: Device;
}

export interface Suggestions {
  /** The parameters of each run, most useful first. */
  readonly runs: readonly Values[];
  /** Whether an ensemble's disagreement was weighed. That takes parameters which determine the initial state. */
  readonly usedDisagreement: boolean;
}

interface Sample {
  readonly point: Point;
  readonly value: number;
}

/** No sample counts for more than this many times the median, or less than its inverse, so no region takes every run. */
const MOST_CONTRAST = 10;

/** Spreads positive samples over the box, relative to their median, by inverse-distance weights on their logarithms. */
function contrastOf(samples: readonly Sample[]): (point: Point) => number {
  if (samples.length === 0) return () => 1;
  const median = samples.map(({ value }) => value).sort((a, b) => a - b)[(samples.length - 1) >> 1];
  const logs = samples.map(({ value }) =>
    Math.log(Math.min(MOST_CONTRAST, Math.max(1 / MOST_CONTRAST, value / median || 1))),
  );
  return (point) => {
    const weights = samples.map((own) => (squaredDistance(own.point, point) + 1e-6) ** -2);
    return Math.exp(dot(weights, logs) / weights.reduce((a, b) => a + b));
  };
}

const [PROBES, PROBED_TIMES] = [64, 8];

/** How far the members are from the first, relative to its size, at some points of the box. */
async function disagreementOf(surrogate: Surrogate, spans: readonly Span[], device?: Device): Promise<Sample[]> {
  const { info } = surrogate;
  const [first, ...others] = membersOf(surrogate).map(({ solver, graphs, weights }) =>
    createModel({ info: { ...info, solver }, times: surrogate.times, graphs, weights }, { device }),
  );
  const times = range(PROBED_TIMES).map((n) => info.time.offset + (info.time.scale * (n + 1)) / PROBED_TIMES);
  async function disagreementAt(mu: Values): Promise<number> {
    const { u } = await first.predict(mu, { times });
    const gaps = [];
    for (const other of others) gaps.push(relativeError((await other.predict(mu, { times })).u, u));
    return overall(gaps);
  }
  const samples: Sample[] = [];
  for (const point of scatter(PROBES, spans.filter(varies).length, 0)) {
    samples.push({ point, value: (await unlessDiverged(disagreementAt(valuesAt(spans, point)))) ?? DIVERGED });
  }
  for (const model of [first, ...others]) model.dispose();
  return samples;
}

/** Where errors fall as the square of the spacing, spacing runs as the inverse root of the error evens them out. */
const NEED_POWER = 1 / 2;

/**
 * The next runs to simulate: far from the model's runs and from each other, and closer together where its measured
 * errors and the disagreement of its members are large. Logarithmic axes are filled evenly in the logarithm. Test
 * runs choose nothing, and are ignored.
 */
export async function suggestRuns(model: Model, count: number, options: SuggestOptions = {}): Promise<Suggestions> {
  checkOptions('suggestRuns', options, ['ranges', 'avoid', 'seed', 'device']);
  const { ranges = {}, avoid = [], seed, device } = options;
  const { parameters, errors } = model.info;
  const names = parameters.map(({ name }) => name);
  const unknown = Object.keys(ranges).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new RangeError(`The model has no parameter "${unknown}". Its parameters are ${names.join(', ') || 'none'}.`);
  }
  const known = errors.filter(({ split }) => split !== 'test');
  const spans = parameters.map(({ name, log, range: [low, high] }): Span => {
    const values = known.map(({ mu }) => mu[name]).filter((value) => !log || value > 0);
    const own = [values.reduce((a, b) => Math.min(a, b), low), values.reduce((a, b) => Math.max(a, b), high)] as const;
    return { name, log, range: Object.hasOwn(ranges, name) ? ranges[name] : own };
  });
  checkDesign(spans, count);

  const usedDisagreement = membersOf(model.parts).length > 1 && model.parts.graphs.initial !== undefined;
  const signs = [
    known.map(({ mu, error }) => ({ point: pointOf(spans, mu), value: error })),
    ...(usedDisagreement ? [await disagreementOf(model.parts, spans, device)] : []),
  ].map(contrastOf);
  const need = (point: Point): number =>
    signs.reduce((all, sign) => all * sign(point), 1) ** (NEED_POWER / signs.length);
  return {
    runs: spreadRuns(spans, count, { known: [...known.map(({ mu }) => mu), ...avoid], need, seed }),
    usedDisagreement,
  };
}
