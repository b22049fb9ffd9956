import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

export interface Eigenpair {
  readonly value: number;
  /** Of length 1. */
  readonly vector: readonly number[];
}

/** The eigenpairs of a symmetric matrix, in float64, by falling value. */
export function eigenpairs(symmetric: readonly ArrayLike<number>[]): Eigenpair[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix([...symmetric]), {
    assumeSymmetric: true,
  });
  return realEigenvalues
    .map((value, i) => ({ value, vector: eigenvectorMatrix.getColumn(i) }))
    .sort((a, b) => b.value - a.value);
}
