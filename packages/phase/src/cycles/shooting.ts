import { SolveError } from '@pnode/ode/float64';
import { eigenvalues, modulus, type Complex } from '../numeric/eigenvalues.js';
import { newton, type Equations } from '../numeric/newton.js';
import { addScaled, axis, dot, norm, transpose, unit, type Vector } from '../numeric/vectors.js';
import { scaledDistance, slopeAt } from '../system/field.js';
import { advance, type Flow } from '../system/flow.js';
import { tangentFlow } from '../system/tangent.js';

/** A periodic orbit. That of a forced system passes through `state` at t = 0. */
export interface Cycle {
  readonly state: number[];
  readonly period: number;
  /**
   * The Floquet multipliers, by falling modulus: the factors by which displacements grow in one period. That of an
   * unforced system along its orbit, which is 1, is left out. Those below the tolerance are known only to be small.
   */
  readonly multipliers: Complex[];
  readonly stable: boolean;
}

/** A matrix as it acts on the plane that is normal to `direction`. */
function across(rows: number[][], direction: Vector): number[][] {
  // The reflection that takes the direction to the first axis takes the plane to the other axes.
  const mirror = unit(addScaled(direction, (direction[0] < 0 ? -1 : 1) * norm(direction), axis(rows.length, 0)));
  const reflect = (row: Vector): number[] => addScaled(row, -2 * dot(row, mirror), mirror).slice(1);
  return transpose(rows.map(reflect)).map(reflect);
}

/**
 * The periodic orbit near a guess, or undefined, by Newton's method on x(T) − x(0). For a forced system T is given;
 * otherwise it is an unknown too, and x(0) stays on the plane through the guess that is normal to the flow.
 */
export function shoot(flow: Flow, guess: Vector, guessedPeriod: number): Cycle | undefined {
  const { size, scale, solver } = flow;
  const isForced = flow.period !== undefined;
  const scaled = (x: Vector): number[] => scale.map((value, i) => x[i] / value);
  const stateOf = (z: Vector): number[] => scale.map((value, i) => z[i] * value);
  const periodOf = (z: Vector): number => guessedPeriod * (isForced ? 1 : z[size]);
  // A wild trial is given up quickly.
  const carry = tangentFlow({ ...flow, solver: { ...solver, maxSteps: 1e5 } }, size);
  const identity = scale.map((_, i) => axis(size, i));
  const [first, heading] = [scaled(guess), unit(scaled(slopeAt(flow, guess)))];
  let monodromy = identity;

  const equations: Equations = (z) => {
    const lost = { residual: z.map(() => NaN), jacobian: () => z.map(() => z.map(() => NaN)) };
    if (!(isForced || (z[size] > 0.3 && z[size] < 3))) return lost;
    let end: number[];
    try {
      end = carry([...stateOf(z), ...identity.flat()], 0, periodOf(z));
    } catch (error) {
      if (error instanceof SolveError) return lost;
      throw error;
    }
    monodromy = identity.map((row, i) => row.map((_, j) => end[(j + 1) * size + i]));
    const miss = addScaled(scaled(end), -1, z);
    const rows = monodromy.map((row, i) => addScaled(row, -1, identity[i]));
    if (isForced) return { residual: miss, jacobian: () => rows };
    const drift = scaled(slopeAt(flow, end.slice(0, size)));
    return {
      residual: [...miss, dot(heading, addScaled(z.slice(0, size), -1, first))],
      jacobian: () => [...rows.map((row, i) => [...row, guessedPeriod * drift[i]]), [...heading, 0]],
    };
  };
  const z = newton(equations, isForced ? first : [...first, 1], {
    iterations: 20,
    tolerance: 30 * solver.rtol,
    halvings: 3,
  });
  if (!z) return undefined;

  const [state, period] = [stateOf(z), periodOf(z)];
  // An equilibrium satisfies the equations for any period.
  if (!isForced && scaledDistance(flow, state, advance(flow, state, 0, period / Math.PI)) < 1e-5 * (1 + norm(first)))
    return undefined;
  const matrix = isForced ? monodromy : across(monodromy, scaled(slopeAt(flow, state)));
  const multipliers = eigenvalues(flow.caller, matrix).sort((a, b) => modulus(b) - modulus(a));
  return { state, period, multipliers, stable: modulus(multipliers[0]) < 1 };
}

/** Whether the orbit is already closed after the share `1/parts` of its period. */
export function closesEarly(flow: Flow, { state, period }: Cycle, parts: number): boolean {
  const size = norm(state.map((value, i) => value / flow.scale[i]));
  return scaledDistance(flow, state, advance(flow, state, 0, period / parts)) < 1e3 * flow.solver.rtol * (1 + size);
}
