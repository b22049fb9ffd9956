import type { Pattern } from './pattern.js';
import { Triangle } from './triangle.js';

/** ILU(0): Gaussian elimination that drops whatever would fall outside the matrix's own pattern. */
export class IncompleteLU {
  /** Multipliers below the diagonal, the reciprocals of the pivots on it, and U above. */
  private readonly factors: Float64Array;
  /** The same, arranged for `solve`. */
  private readonly lower: Triangle;
  private readonly upper: Triangle;

  constructor(private readonly pattern: Pattern) {
    this.factors = new Float64Array(pattern.columns.length);
    this.lower = new Triangle(pattern, -1);
    this.upper = new Triangle(pattern, 1);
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
    this.lower.load(factors);
    this.upper.load(factors);
  }

  /** Overwrites `x` with (LU)⁻¹·x. */
  solve(x: Float64Array): void {
    this.lower.solve(x);
    this.upper.solve(x);
  }
}
