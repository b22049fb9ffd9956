import { whole } from '../checks.js';
import { PhaseError } from '../error.js';
import { eigenvalues } from '../numeric/eigenvalues.js';
import { scatter } from '../numeric/scatter.js';
import { column, deviation, mean } from '../numeric/vectors.js';
import { jacobianAt } from '../system/field.js';
import { openFlow, type Flow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { tangentFlow } from '../system/tangent.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';
import { kaplanYorke } from './kaplan-yorke.js';

export interface LyapunovOptions extends SpanOptions {
  /** How many of the largest exponents to find. Default: all. */
  readonly count?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface LyapunovSpectrum {
  /** Largest first, per unit of time. */
  readonly exponents: number[];
  /** The standard error of each, from the scatter among 20 equal parts of the trajectory. */
  readonly standardErrors: number[];
  readonly kaplanYorke: number;
  /** The estimates as they stood after each part: `exponents[k]` after the time `t[k]`. */
  readonly history: { readonly t: number[]; readonly exponents: number[][] };
  /** Whether the trajectory left a learned system's training data. */
  readonly extrapolated: boolean;
}

const PARTS = 20;
/** The logarithm of the stretch that is aimed at between orthonormalisations. Twice as much is refused. */
const STRETCH = 4;
/** Displacements make the solver find each kink, which takes ten times the evaluations, each with a Jacobian. */
const KINKED_COST = 30;

/** Gram–Schmidt, in place, on the vectors that follow the state. Returns the logarithms of their lengths. */
function orthonormalise(y: number[], size: number): number[] {
  const logs = [];
  for (let first = size; first < y.length; first += size) {
    for (let other = size; other <= first; other += size) {
      let product = 0;
      for (let i = 0; i < size; i++) product += y[first + i] * y[other + i];
      if (other < first) {
        for (let i = 0; i < size; i++) y[first + i] -= product * y[other + i];
      } else {
        const length = Math.sqrt(product);
        for (let i = 0; i < size; i++) y[first + i] /= length;
        logs.push(Math.log(length));
      }
    }
  }
  return logs;
}

/** Returns the function that goes on to a later time and gives the logarithm of each direction's growth on the way. */
function stretcher(
  flow: Flow,
  count: number,
  firstInterval: number,
  visit: (y: number[]) => void,
): (end: number) => number[] {
  const carry = tangentFlow(flow, count);
  // Directions along the axes could stay in a subspace that the flow preserves, and miss larger exponents.
  let y = [
    ...flow.start,
    ...scatter(count, flow.size).flatMap((row, k) => row.map((value, i) => value - 0.5 + +(i === k))),
  ];
  orthonormalise(y, flow.size);
  let t = 0;
  let interval = firstInterval;
  return (end) => {
    const sums = Array<number>(count).fill(0);
    while (t < end) {
      const to = Math.min(end, t + interval);
      if (to === t) {
        throw new PhaseError(
          'notFinite',
          flow.caller,
          `displacements grow without bound at t = ${t}. The field must be smooth.`,
        );
      }
      const next = carry(y, t, to);
      const logs = orthonormalise(next, flow.size);
      const stretch = Math.max(0, ...logs) - Math.min(0, ...logs);
      if (stretch <= 2 * STRETCH) {
        if (to < end) interval *= Math.min(1.5, STRETCH / stretch);
        for (let k = 0; k < count; k++) sums[k] += logs[k];
        [y, t] = [next, to];
        visit(y);
      } else {
        interval = (to - t) / 4;
      }
    }
    return sums;
  };
}

/**
 * The Lyapunov exponents of the trajectory from `start`: the mean rates at which small displacements grow.
 *
 * Defaults: a `transient` of 500 time scales, a `duration` of 30,000, and a `tolerance` of 1e-6. Displacements follow
 * v̇ = J·v and are orthonormalised as often as their growth requires. A forced system has no exponent for time, so its
 * dimension is that of the stroboscopic section. The cost is that of one trajectory with `count` Jacobian products at
 * each evaluation. Benettin, Galgani, Giorgilli and Strelcyn, Meccanica 15 (1980).
 */
export function lyapunovSpectrum(system: System, options: LyapunovOptions = {}): LyapunovSpectrum {
  const flow = openFlow('lyapunovSpectrum', system, options, ['count', 'onProgress', ...SPAN_OPTIONS], 1e-6);
  const count = whole(flow.caller, 'count', options.count ?? flow.size, 1, flow.size);
  // A displacement that shrinks fast needs short steps, even where the state does not.
  const shrinking = -eigenvalues(flow.caller, jacobianAt(flow, flow.start))[count - 1].re;
  const costOf = (cost: number): number => Math.max(cost * (system.kinked ? KINKED_COST : 1), 5 * shrinking);
  const { transient, duration } = spans(flow, options, 500, 30_000, costOf);
  let extrapolated = leavesSupport(system, flow.mu);
  let watching = false;
  const goTo = stretcher(
    flow,
    count,
    duration * 1e-6,
    (y) => (extrapolated ||= watching && leavesSupport(system, {}, [y])),
  );
  goTo(transient);
  watching = true;

  const t = Array.from({ length: PARTS }, (_, part) => ((part + 1) * duration) / PARTS);
  const rates = t.map((elapsed, part) => {
    options.onProgress?.(part, PARTS);
    return goTo(transient + elapsed).map((growth) => (growth * PARTS) / duration);
  });
  const series = rates[0].map((_, k) => column(rates, k)).sort((a, b) => mean(b) - mean(a));
  const exponents = series.map(mean);
  const standardErrors = series.map((values) => deviation(values) / Math.sqrt(PARTS));
  // The sign of a limit cycle's zero exponent is noise, and would decide between the dimensions 0 and 1.
  const resolved = exponents.map((value, k) =>
    Math.abs(value) < 3 * standardErrors[k] + 1e-5 * Math.abs(exponents[count - 1]) ? 0 : value,
  );
  return {
    exponents,
    standardErrors,
    kaplanYorke: kaplanYorke(resolved),
    history: { t, exponents: t.map((_, part) => series.map((values) => mean(values.slice(0, part + 1)))) },
    extrapolated,
  };
}
