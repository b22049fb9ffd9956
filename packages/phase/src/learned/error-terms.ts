import { solve, type Rhs } from '@pnode/ode/float64';
import { refuse, whole } from '../checks.js';
import { eigenvalues, type Complex } from '../numeric/eigenvalues.js';
import { addScaled, dot, norm, type Vector } from '../numeric/vectors.js';
import { bind, jacobianAt, slopeAt } from '../system/field.js';
import { evenTimes, follow, openFlow, type FlowOptions } from '../system/flow.js';
import { leavesSupport } from '../system/support.js';
import type { System } from '../system/system.js';
import { spans } from '../system/time-scale.js';

export interface ErrorTermOptions extends FlowOptions {
  /** Default: 50 time scales. */
  readonly duration?: number;
  /** Default 501. */
  readonly samples?: number;
}

export interface ErrorTerm {
  /** Its Euclidean norm at each time. */
  readonly norm: number[];
  /** Its integral from the start, [times, states]. */
  readonly integral: number[][];
}

export interface ErrorTerms {
  readonly t: number[];
  /** ε(x): the error of the field on the true path. */
  readonly local: ErrorTerm;
  /** ∇f(x)·z: how the true system spreads the error that is already there. */
  readonly natural: ErrorTerm;
  /** ∇ε(x)·z: how the learned system spreads it differently. */
  readonly stability: ErrorTerm;
  /** z, the sum of the three integrals, and the learned trajectory less the true one: both [times, states]. */
  readonly predicted: number[][];
  readonly measured: number[][];
  /** Of ∇ε at each time. They should be small, or have negative real parts. */
  readonly eigenvalues: Complex[][];
  /** Whether the true path leaves the learned system's training data. */
  readonly extrapolated: boolean;
}

/**
 * Splits the error of a learned trajectory by its cause. With ε = f̂ − f and z = x̂ − x, to first order
 * ż = ε(x) + ∇f(x)·z + ∇ε(x)·z, which is integrated along the true path from z(0) = 0. `predicted` and `measured` agree
 * while the error is small.
 *
 * The learned system takes the true one's value for each parameter that both have. Lopez Garcia and Rivero Jimenez,
 * Phase space learning with neural networks (2020).
 */
export function errorTerms(truth: System, learned: System, options: ErrorTermOptions = {}): ErrorTerms {
  const flow = openFlow('errorTerms', truth, options, ['duration', 'samples']);
  const { caller, size, start, solver } = flow;
  const shared = Object.entries(flow.mu).filter(([name]) => Object.hasOwn(learned?.parameters ?? {}, name));
  const fit = bind(caller, learned, Object.fromEntries(shared));
  if (fit.size !== size)
    refuse(caller, "the learned system's list of states", learned.states, `one for each of ${truth.states.join(', ')}`);
  const count = whole(caller, 'samples', options.samples ?? 501, 2, 1e6);
  const t = evenTimes(0, spans(flow, options, 0, 50).duration / (count - 1), count);

  // The unknowns are x and then the three integrals.
  const part = (y: Vector, k: number): number[] => y.slice(k * size, (k + 1) * size);
  function termsAt(time: number, y: Vector): { slopes: number[][]; z: number[]; difference: number[][] } {
    const x = part(y, 0);
    const z = x.map((_, i) => y[size + i] + y[2 * size + i] + y[3 * size + i]);
    const [f, jacobian] = [slopeAt(flow, x, time), jacobianAt(flow, x, time)];
    const difference = jacobianAt(fit, x, time).map((row, i) => addScaled(row, -1, jacobian[i]));
    const spread = [jacobian, difference].map((rows) => rows.map((row) => dot(row, z)));
    return { slopes: [f, addScaled(slopeAt(fit, x, time), -1, f), ...spread], z, difference };
  }
  const rhs: Rhs = (time, y, dy) => dy.set(termsAt(time, Array.from(y)).slopes.flat());
  const atol = [0, 1, 2, 3].flatMap(() => solver.atol);
  const { y } = solve(rhs, [...start, ...Array<number>(3 * size).fill(0)], t, { ...solver, atol });

  const terms = y.map((row, k) => termsAt(t[k], row));
  const term = (k: number): ErrorTerm => ({
    norm: terms.map(({ slopes }) => norm(slopes[k])),
    integral: y.map((row) => part(row, k)),
  });
  // Both paths are solved alike, so that identical systems differ by nothing.
  const [path, other] = [flow, { ...flow, ...fit }].map((own) => follow(own, start, t).y);
  return {
    t,
    local: term(1),
    natural: term(2),
    stability: term(3),
    predicted: terms.map(({ z }) => z),
    measured: other.map((x, k) => addScaled(x, -1, path[k])),
    eigenvalues: terms.map(({ difference }) => eigenvalues(caller, difference)),
    extrapolated: leavesSupport(learned, fit.mu, path),
  };
}
