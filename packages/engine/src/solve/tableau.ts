/** An explicit Runge–Kutta method with s stages, as plain data. */
export interface Tableau {
  readonly name: string;
  readonly order: number;
  /** The s stage times, as fractions of a step. */
  readonly c: readonly number[];
  /** Row i holds the weights of the i stages before it, so the first row is empty. */
  readonly a: readonly (readonly number[])[];
  /** The s weights of the solution. */
  readonly b: readonly number[];
  /** `b` minus the weights of an embedded solution, and that solution's order. Without it, steps must be fixed. */
  readonly error?: { readonly weights: readonly number[]; readonly order: number };
  /**
   * The interpolant `y(t + θh) = y + h · Σⱼ θ^(j+1) · Σᵢ dense[j][i] · kᵢ`, over the stages of `withEndStage`.
   * The default is the cubic Hermite one.
   */
  readonly dense?: readonly (readonly number[])[];
}

/**
 * A stiffly accurate Rosenbrock method, in the form that needs no products with the Jacobian J:
 * (I/(γh) − J)·kᵢ = f(t + cᵢh, y + Σ a[i][j]·kⱼ) + Σ coupling[i][j]·kⱼ/h + h·drift[i]·∂f/∂t.
 * The new state is the last stage's point plus its k, which is also the error estimate.
 */
export interface RosenbrockTableau {
  readonly name: string;
  readonly order: number;
  readonly gamma: number;
  readonly c: readonly number[];
  readonly a: readonly (readonly number[])[];
  readonly coupling: readonly (readonly number[])[];
  readonly drift: readonly number[];
  /** The interpolant is the chord plus θ(1 − θ)·Σⱼ θʲ·Σᵢ bulge[j][i]·kᵢ. */
  readonly bulge: readonly (readonly number[])[];
}

/** A tableau whose last stage is the slope at the new point, which the next step reuses as its first. */
export type ClosedTableau = Tableau & Required<Pick<Tableau, 'dense'>>;

/** Adds that last stage if the method lacks it, and the default interpolant. It costs no extra evaluations. */
export function withEndStage(tableau: Tableau): ClosedTableau {
  const last = tableau.a[tableau.a.length - 1];
  const closed = tableau.c.at(-1) === 1 && tableau.b.every((weight, i) => weight === (last[i] ?? 0));
  const [a, b, c] = closed
    ? [tableau.a, tableau.b, tableau.c]
    : [
        [...tableau.a, tableau.b],
        [...tableau.b, 0],
        [...tableau.c, 1],
      ];
  const blend = (solution: number, start: number, end: number): number[] =>
    b.map((weight, i) => solution * weight + (i === 0 ? start : 0) + (i === b.length - 1 ? end : 0));
  return { ...tableau, a, b, c, dense: tableau.dense ?? [blend(0, 1, 0), blend(3, -2, -1), blend(-2, 1, 1)] };
}
