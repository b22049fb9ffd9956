import { range } from '@pnode/engine';
import { inverse, Matrix, solve } from 'ml-matrix';

/** The products of all pairs of columns. */
export type Gram = readonly Float64Array[];

/** Keeps columns that are exactly dependent from making the equations singular. */
const RELATIVE_RIDGE = 1e-12;

export function gramOfColumns(columns: readonly Float64Array[]): Gram {
  const gram = columns.map(() => new Float64Array(columns.length));
  columns.forEach((a, i) => {
    for (let j = 0; j <= i; j++) {
      const b = columns[j];
      let sum = 0;
      for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
      gram[i][j] = gram[j][i] = sum;
    }
  });
  return gram;
}

export const gramOf = (rows: readonly ArrayLike<number>[]): Gram =>
  gramOfColumns(range(rows[0].length).map((i) => Float64Array.from(rows, (row) => row[i])));

const block = (gram: Gram, rows: readonly number[], columns: readonly number[]): Matrix =>
  new Matrix(rows.map((i) => columns.map((j) => gram[i][j])));

function normalMatrix(gram: Gram, columns: readonly number[], ridge: (column: number) => number): Matrix {
  const matrix = block(gram, columns, columns);
  columns.forEach((own, i) => matrix.set(i, i, gram[own][own] * (1 + RELATIVE_RIDGE) + ridge(own) || 1));
  return matrix;
}

/** The coefficients [columns][targets] that minimise `‖Σ c·column − target‖² + Σ ridge·c²`, for each target. */
export function regress(
  gram: Gram,
  columns: readonly number[],
  targets: readonly number[],
  ridge: (column: number) => number = () => 0,
): number[][] {
  return columns.length === 0
    ? []
    : solve(normalMatrix(gram, columns, ridge), block(gram, columns, targets)).to2DArray();
}

/** A column that is dropped, and by what fraction that raises the squared residual. */
export interface Drop {
  readonly column: number;
  readonly rise: number;
}

/** Backward elimination, for each target: all the columns in the order of dropping the least useful one each time. */
export function eliminate(gram: Gram, columns: readonly number[], targets: readonly number[]): Drop[][] {
  const whole = inverse(normalMatrix(gram, columns, () => 0)).to2DArray();
  const solution = regress(gram, columns, targets);
  return targets.map((target, t) => {
    const [spread, values] = [whole.map((row) => Float64Array.from(row)), solution.map((row) => row[t])];
    const explained = values.reduce((sum, value, k) => sum + value * gram[columns[k]][target], 0);
    let residual = Math.max(gram[target][target] - explained, RELATIVE_RIDGE * gram[target][target], Number.MIN_VALUE);
    let kept = range(columns.length);
    const cost = (k: number): number => values[k] ** 2 / Math.abs(spread[k][k]) || 0;
    return columns.map(() => {
      const worst = kept.reduce((best, k) => (cost(k) <= cost(best) ? k : best));
      const drop = { column: columns[worst], rise: cost(worst) / residual };
      residual += cost(worst);
      kept = kept.filter((k) => k !== worst);
      const pivot = spread[worst];
      for (const i of kept) {
        const [row, factor] = [spread[i], pivot[i] / pivot[worst]];
        values[i] -= factor * values[worst];
        for (const j of kept) row[j] -= factor * pivot[j];
      }
      return drop;
    });
  });
}
