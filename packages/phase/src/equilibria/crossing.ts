import { SingularValueDecomposition } from 'ml-matrix';
import { differentiate, newton } from '../numeric/newton.js';
import { addScaled, dot, transpose, type Vector } from '../numeric/vectors.js';
import type { Curve } from './curve.js';

/** Where two branches cross, or would if the constant `defect·normal` were added to F. */
export interface Crossing {
  readonly u: Vector;
  readonly defect: number;
  readonly normal: Vector;
}

/** The unit vector that a matrix, with at least as many rows as columns, shrinks most. */
export function weakestDirection(rows: number[][]): number[] {
  const { rightSingularVectors } = new SingularValueDecomposition(rows, { computeLeftSingularVectors: false });
  return rightSingularVectors.getColumn(rows[0].length - 1);
}

/**
 * The crossing near `guess`, from F(u) + α·ψ = 0, ψᵀ·∂F/∂u = 0 and ‖ψ‖ = 1 (Moore, Numer. Funct. Anal. Optim. 2, 1980).
 * A small error in a field breaks a crossing into two branches that pass each other. These equations still have a
 * solution then, which the error moves in proportion, while it moves the fold of a broken pitchfork by its ⅔ power.
 */
export function nearestCrossing(curve: Curve, guess: Vector): Crossing | undefined {
  const { size } = curve;
  const unpack = (z: Vector): Crossing => ({
    u: z.slice(0, size + 1),
    normal: z.slice(size + 1, -1),
    defect: z[z.length - 1],
  });
  const residual = (z: Vector): number[] => {
    const { u, normal, defect } = unpack(z);
    const gradient = transpose(curve.derivative(u)).map((entries) => dot(entries, normal));
    return [...addScaled(curve.residual(u), defect, normal), ...gradient, dot(normal, normal) - 1];
  };
  const first = [...guess, ...weakestDirection(transpose(curve.derivative(guess))), 0];
  const root = newton((z) => ({ residual: residual(z), jacobian: () => differentiate(residual, z, 1e-4) }), first, {
    iterations: 20,
    tolerance: 1e-8,
    halvings: 3,
  });
  return root && unpack(root);
}

/** Whether `u` is a product of the crossing's defect: on the way there, F stays about as small as the defect. */
export function belongsTo(curve: Curve, { u: centre, defect, normal }: Crossing, u: Vector): boolean {
  const way = addScaled(u, -1, centre);
  return [0.25, 0.5, 0.75].every(
    (part) => Math.abs(dot(normal, curve.residual(addScaled(centre, part, way)))) <= 4 * Math.abs(defect) + 1e-12,
  );
}
