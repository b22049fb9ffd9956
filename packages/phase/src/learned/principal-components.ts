import { EigenvalueDecomposition } from 'ml-matrix';
import { refuse } from '../checks.js';
import { addScaled, dot, mean, times, transpose } from '../numeric/vectors.js';

export interface PrincipalComponents {
  readonly mean: number[];
  /** Unit vectors, by falling variance. The largest entry of each is positive. */
  readonly axes: number[][];
  /** The standard deviation along each axis, and its share of the variance. */
  readonly deviations: number[];
  readonly shares: number[];
}

/**
 * The principal components of states [samples, size], such as a latent path. They come from the covariance matrix, so
 * a deviation below 1e-8 of the largest is not resolved.
 */
export function principalComponents(states: readonly ArrayLike<number>[]): PrincipalComponents {
  const caller = 'principalComponents';
  const rows = states.map((state) => Array.from(state));
  if (rows.length < 2) refuse(caller, 'the number of states', rows.length, 'at least 2');
  const broken = rows.findIndex((row) => row.length !== rows[0].length || !row.every(Number.isFinite));
  if (broken >= 0) refuse(caller, `states[${broken}]`, rows[broken], `${rows[0].length} finite numbers`);

  const columns = transpose(rows);
  const centre = columns.map(mean);
  const centred = columns.map((values, i) => values.map((value) => value - centre[i]));
  const covariance = centred.map((a) => centred.map((b) => dot(a, b) / (rows.length - 1)));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const order = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b] - realEigenvalues[a]);
  const variances = order.map((k) => Math.max(0, realEigenvalues[k]));
  const total = mean(variances) * variances.length;
  const orient = (axis: number[]): number[] => times(Math.max(...axis) >= -Math.min(...axis) ? 1 : -1, axis);
  return {
    mean: centre,
    axes: order.map((k) => orient(eigenvectorMatrix.getColumn(k))),
    deviations: variances.map(Math.sqrt),
    shares: variances.map((variance) => (total > 0 ? variance / total : 0)),
  };
}

/** A state's coordinates along the axes, from the mean. */
export function project({ mean: centre, axes }: PrincipalComponents, state: ArrayLike<number>): number[] {
  const offset = addScaled(Array.from(state), -1, centre);
  return axes.map((axis) => dot(axis, offset));
}
