/** The solution over one step. */
export interface Interpolant {
  readonly y: Float64Array;
  readonly next: Float64Array;
  readonly polynomial: readonly Float64Array[];
}

/** Component `i` at the fraction `theta` of the step. Both ends are exact, so that neighbouring steps agree. */
export function valueAt({ y, next, polynomial }: Interpolant, theta: number, i: number): number {
  if (theta === 0) return y[i];
  if (theta >= 1) return next[i];
  let rise = 0;
  for (let j = polynomial.length - 1; j >= 0; j--) rise = theta * (rise + polynomial[j][i]);
  return y[i] + rise;
}

export function stateAt(step: Interpolant, theta: number): number[] {
  const state: number[] = [];
  for (let i = 0; i < step.y.length; i++) state.push(valueAt(step, theta, i));
  return state;
}
