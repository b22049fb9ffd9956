import type { Pattern } from './pattern.js';

/** ILU(0): Gaussian elimination that drops whatever would fall outside the matrix's own pattern. */
export class IncompleteLU {
  /** Multipliers below the diagonal, the reciprocals of the pivots on it, and U above. */
  private readonly factors: Float64Array;

  constructor(private readonly pattern: Pattern) {
    this.factors = new Float64Array(pattern.columns.length);
  }

  factor(values: Float64Array): void {
    const { size, starts, columns, diagonals } = this.pattern;
    const { factors } = this;
    factors.set(values);
    for (let row = 0; row < size; row++) {
      const end = starts[row + 1];
      for (let entry = starts[row]; entry < diagonals[row]; entry++) {
        const pivot = columns[entry];
        const multiplier = (factors[entry] *= factors[diagonals[pivot]]);
        for (let mine = entry + 1, theirs = diagonals[pivot] + 1; mine < end && theirs < starts[pivot + 1];) {
          if (columns[mine] < columns[theirs]) mine++;
          else if (columns[mine] > columns[theirs]) theirs++;
          else factors[mine++] -= multiplier * factors[theirs++];
        }
      }
      factors[diagonals[row]] = 1 / factors[diagonals[row]];
    }
  }

  /** Overwrites `x` with (LU)⁻¹·x. */
  solve(x: Float64Array): void {
    const { size, starts, columns, diagonals } = this.pattern;
    const { factors } = this;
    for (let row = 0; row < size; row++) {
      let value = x[row];
      for (let entry = starts[row], end = diagonals[row]; entry < end; entry++)
        value -= factors[entry] * x[columns[entry]];
      x[row] = value;
    }
    for (let row = size - 1; row >= 0; row--) {
      const diagonal = diagonals[row];
      let value = x[row];
      for (let entry = starts[row + 1] - 1; entry > diagonal; entry--) value -= factors[entry] * x[columns[entry]];
      x[row] = value * factors[diagonal];
    }
  }
}
