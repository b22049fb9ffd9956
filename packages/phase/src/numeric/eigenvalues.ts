import { EigenvalueDecomposition } from 'ml-matrix';
import { PhaseError } from '../error.js';

export interface Complex {
  readonly re: number;
  readonly im: number;
}

export const modulus = ({ re, im }: Complex): number => Math.hypot(re, im);

/** The eigenvalues of a square matrix, by falling real part. */
export function eigenvalues(caller: string, rows: number[][]): Complex[] {
  if (!rows.every((row) => row.every(Number.isFinite))) {
    throw new PhaseError('notFinite', caller, 'the Jacobian is not finite. The field must be smooth near the state.');
  }
  const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(rows);
  return realEigenvalues
    .map((re, i) => ({ re, im: imaginaryEigenvalues[i] }))
    .sort((a, b) => b.re - a.re || b.im - a.im);
}
