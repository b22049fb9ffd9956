import { unrollSubstitution, type Substitution } from '../unrolled/band.js';
import { createMatrix, type Matrix } from './matrix.js';

/** Solves (shift·I − J)·x = b for a dense or banded J, by Gaussian elimination with row exchanges. */
export class ShiftedLU {
  /** Multipliers below the diagonal, the reciprocals of the pivots on it, and U above. */
  private readonly factors: Matrix;
  private readonly pivots: Int32Array;
  /** The last column of U that each row reaches: only row exchanges take it past the band. */
  private readonly ends: Int32Array;
  /** A quicker `solve` for a narrow band, which serves unless rows were exchanged. */
  private readonly unrolled: Substitution | undefined;
  private exchanged = false;

  constructor(private readonly jacobian: Matrix) {
    const { size, lower, upper } = jacobian;
    const banded = 2 * lower + upper + 1 < size;
    this.factors = createMatrix(size, banded ? { lower, upper: lower + upper } : undefined);
    this.unrolled = banded ? unrollSubstitution(lower, upper) : undefined;
    this.pivots = new Int32Array(size);
    this.ends = new Int32Array(size);
  }

  /**
   * Factors the matrix for the Jacobian's present values. If it is singular, solutions will not be finite. With the
   * components' magnitudes as `scale`, rows are not exchanged merely for being in unlike units.
   */
  factor(shift: number, scale?: Float64Array): void {
    const { size, lower, upper } = this.jacobian;
    const { stride, offset, values } = this.factors;
    this.load(shift);
    const units = scale?.slice();
    this.exchanged = false;
    let end = 0;
    for (let k = 0; k < size; k++) {
      const row = offset + k * stride;
      const bottom = Math.min(size - 1, k + lower);
      let pivot = k;
      let largest = Math.abs(values[row + k]) / (units?.[k] ?? 1);
      for (let i = k + 1; i <= bottom; i++) {
        const candidate = Math.abs(values[offset + i * stride + k]) / (units?.[i] ?? 1);
        if (candidate > largest) {
          largest = candidate;
          pivot = i;
        }
      }
      end = Math.max(end, Math.min(size - 1, pivot + upper));
      this.pivots[k] = pivot;
      this.ends[k] = end;
      if (pivot !== k) {
        this.exchanged = true;
        if (units) units[pivot] = units[k];
        const other = offset + pivot * stride;
        for (let j = k; j <= end; j++) {
          const held = values[row + j];
          values[row + j] = values[other + j];
          values[other + j] = held;
        }
      }
      const inverse = 1 / values[row + k];
      values[row + k] = inverse;
      for (let i = k + 1; i <= bottom; i++) {
        const other = offset + i * stride;
        const multiplier = values[other + k] * inverse;
        values[other + k] = multiplier;
        if (multiplier !== 0) for (let j = k + 1; j <= end; j++) values[other + j] -= multiplier * values[row + j];
      }
    }
  }

  /** Overwrites the right-hand side `x` with the solution. */
  solve(x: Float64Array): void {
    if (this.unrolled && !this.exchanged) return this.unrolled(this.factors, x);
    const { size, lower } = this.jacobian;
    const { stride, offset, values } = this.factors;
    const { pivots, ends } = this;
    for (let k = 0; k < size - 1; k++) {
      const value = x[pivots[k]];
      x[pivots[k]] = x[k];
      x[k] = value;
      const bottom = Math.min(size - 1, k + lower);
      for (let i = k + 1, at = offset + i * stride + k; i <= bottom; i++, at += stride) x[i] -= values[at] * value;
    }
    for (let k = size - 1; k >= 0; k--) {
      const row = offset + k * stride;
      let value = x[k];
      for (let j = ends[k]; j > k; j--) value -= values[row + j] * x[j];
      x[k] = value * values[row + k];
    }
  }

  private load(shift: number): void {
    const { size, lower, upper, stride, offset, values } = this.jacobian;
    const { factors } = this;
    if (lower < size - 1 || upper < size - 1) factors.values.fill(0);
    for (let i = 0; i < size; i++) {
      const from = offset + i * stride;
      const to = factors.offset + i * factors.stride;
      const last = Math.min(size - 1, i + upper);
      for (let j = Math.max(0, i - lower); j <= last; j++) factors.values[to + j] = -values[from + j];
      factors.values[to + i] += shift;
    }
  }
}
