import type { Pattern } from './pattern.js';

/**
 * One of a sparse matrix's two factors, arranged for substitution. All rows are padded with zeros to
 * the same multiple of three, because a loop's turn costs as much as an entry.
 */
export class Triangle {
  private readonly width: number;
  private readonly columns: Int32Array;
  private readonly values: Float64Array;
  private readonly reciprocals: Float64Array;

  constructor(
    private readonly pattern: Pattern,
    /** −1 for L, whose diagonal is ones, and 1 for U, whose diagonal is given as reciprocals. */
    private readonly side: -1 | 1,
  ) {
    let most = 1;
    for (let row = 0; row < pattern.size; row++) most = Math.max(most, this.count(row));
    this.width = 3 * Math.ceil(most / 3);
    this.columns = new Int32Array(pattern.size * this.width);
    this.values = new Float64Array(this.columns.length);
    this.reciprocals = new Float64Array(pattern.size);
  }

  /** Takes its entries from the whole matrix's. The nearest to the diagonal comes last, as its unknown is found last. */
  load(matrix: Float64Array): void {
    const { pattern, side, width, columns, values } = this;
    for (let row = 0; row < pattern.size; row++) {
      const count = this.count(row);
      this.reciprocals[row] = matrix[pattern.diagonals[row]];
      for (let k = 0; k < width; k++) {
        const entry = pattern.diagonals[row] + (k < count ? side * (count - k) : 0);
        columns[row * width + k] = pattern.columns[entry];
        values[row * width + k] = k < count ? matrix[entry] : 0;
      }
    }
  }

  /** Overwrites `x` with the solution of the triangular system. */
  solve(x: Float64Array): void {
    const { side, width, columns, values, reciprocals } = this;
    const size = reciprocals.length;
    for (let row = side < 0 ? 0 : size - 1; row >= 0 && row < size; row = (row - side) | 0) {
      let value = x[row];
      let k = Math.imul(row, width);
      const end = (k + width) | 0;
      do {
        value -= values[k] * x[columns[k]];
        value -= values[(k + 1) | 0] * x[columns[(k + 1) | 0]];
        value -= values[(k + 2) | 0] * x[columns[(k + 2) | 0]];
        k = (k + 3) | 0;
      } while (k < end);
      x[row] = side < 0 ? value : value * reciprocals[row];
    }
  }

  private count(row: number): number {
    const { starts, diagonals } = this.pattern;
    return this.side < 0 ? diagonals[row] - starts[row] : starts[row + 1] - 1 - diagonals[row];
  }
}
