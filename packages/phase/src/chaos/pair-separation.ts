import { solve, type Rhs } from '@pnode/ode/float64';
import { positive, whole } from '../checks.js';
import { PhaseError } from '../error.js';
import { scatter } from '../numeric/scatter.js';
import { columnMeans, deviation, dot, mean, norm, unit } from '../numeric/vectors.js';
import { scaledDistance, scaledSpread } from '../system/field.js';
import { advance, evenTimes, follow, openFlow, type Flow } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { SPAN_OPTIONS, spans, type SpanOptions } from '../system/time-scale.js';

export interface SeparationOptions extends SpanOptions {
  /** Default 200. */
  readonly pairs?: number;
  /** The first distance, as a share of the size of the states. Default 1e-9. */
  readonly separation?: number;
}

export interface PairSeparation {
  readonly exponent: number;
  /** From the scatter among the pairs. */
  readonly standardError: number;
  /** The mean over the pairs of ln(distance / first distance), at the times `t` after their start. */
  readonly t: number[];
  readonly growth: number[];
  /** The exponent is the slope of the line `intercept + exponent·t`, fitted between these times. */
  readonly fit: { readonly from: number; readonly to: number; readonly intercept: number };
  readonly extrapolated: boolean;
}

const SAMPLES = 201;

/** Two copies of the field side by side. They then share their steps, so the solver's errors cancel between them. */
function twice({ size, rhs }: Flow): Rhs {
  const [x, dx] = [new Float64Array(size), new Float64Array(size)];
  return (t, y, dy) => {
    for (let first = 0; first <= size; first += size) {
      for (let i = 0; i < size; i++) x[i] = y[first + i];
      rhs(t, x, dx);
      for (let i = 0; i < size; i++) dy[first + i] = dx[i];
    }
  };
}

/**
 * The largest Lyapunov exponent, as the slope of the mean log distance between trajectories that start close. It needs
 * no Jacobian, and its curve shows whether the growth is exponential at all.
 *
 * Pairs start along one trajectory, after a `transient` of 500 time scales, and each is followed for a `duration` of
 * 120. The line is fitted to the last three quarters of the curve before the distance nears the attractor's size, or
 * rounding error. The default `tolerance` is 1e-7.
 */
export function pairSeparation(system: System, options: SeparationOptions = {}): PairSeparation {
  const flow = openFlow('pairSeparation', system, options, ['pairs', 'separation', ...SPAN_OPTIONS], 1e-7);
  const { caller, size, scale, solver } = flow;
  const pairs = whole(caller, 'pairs', options.pairs ?? 200, 2, 1e5);
  const { transient, duration } = spans(flow, options, 500, 120);
  const bases = follow(flow, advance(flow, flow.start, 0, transient), evenTimes(transient, duration, pairs));
  const reach = Math.max(
    scaledSpread(flow, bases.y),
    norm(columnMeans(bases.y).map((value, i) => value / scale[i])),
    1e-3,
  );
  const gap = reach * positive(caller, 'separation', options.separation ?? 1e-9);

  const both = twice(flow);
  // Differences far below the tolerance are followed faithfully only if the steps are short, even at rest.
  const settings = { ...solver, atol: [...solver.atol, ...solver.atol], maxStep: duration / SAMPLES };
  const t = evenTimes(0, duration / (SAMPLES - 1), SAMPLES);
  const curves = scatter(pairs, size).map((point, k) => {
    const direction = unit(point.map((value) => value - 0.5));
    const y0 = [...bases.y[k], ...bases.y[k].map((value, i) => value + gap * direction[i] * scale[i])];
    const { y } = solve(
      both,
      y0,
      t.map((time) => bases.t[k] + time),
      settings,
    );
    return y.map((pair) => Math.log(Math.max(scaledDistance(flow, pair, pair.slice(size)), 1e-17 * reach) / gap));
  });

  const growth = columnMeans(curves);
  const saturated = growth.findIndex((value) => Math.abs(Math.log10((gap * Math.exp(value)) / reach) + 8) > 5);
  const end = saturated < 0 ? SAMPLES : saturated;
  if (end < 8) {
    throw new PhaseError(
      'notFound',
      caller,
      'the distance saturates or vanishes at once. Give a shorter duration, and a separation from 1e-12 to 1e-4.',
    );
  }
  const fitted = (values: number[]): number[] => values.slice(end >> 2, end);
  const middle = mean(fitted(t));
  const offsets = fitted(t).map((time) => time - middle);
  const slopes = curves.map((curve) => dot(offsets, fitted(curve)) / dot(offsets, offsets));
  const exponent = mean(slopes);
  return {
    exponent,
    standardError: deviation(slopes) / Math.sqrt(pairs),
    t,
    growth,
    fit: { from: t[end >> 2], to: t[end - 1], intercept: mean(fitted(growth)) - exponent * middle },
    extrapolated: leavesSupport(system, flow.mu, bases.y),
  };
}
