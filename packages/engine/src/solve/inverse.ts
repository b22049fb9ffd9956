import { abs, add, div, equal, mul, select, stopGradient, sub } from '../graph/elementwise.js';
import { broadcast, pick, spread } from '../graph/layout.js';
import { iota } from '../graph/leaves.js';
import type { Node } from '../graph/node.js';
import { max, sum } from '../graph/products.js';

/**
 * Inverts each of the small `matrices` [rows, n, n], and gives the function that applies the inverses to vectors
 * [rows, n]. It is Gauss–Jordan elimination with partial pivoting, in which masks take the place of swaps.
 */
export function invert(matrices: Node): (vectors: Node) => Node {
  const { shape } = matrices;
  const [rows, n] = shape;
  const down = (column: Node): Node => spread(column, shape, [0, 1]);
  const across = (line: Node): Node => spread(line, shape, [0, 2]);
  const fromEnd = broadcast(sub(n, iota(n)), [rows, n]);
  const isLargest = (x: Node): Node => equal(x, spread(max(x, [1]), x.shape));

  let [left, right] = [matrices, equal(down(fromEnd), across(fromEnd))];
  /** For each line, `fromEnd` of the unknown that it gives; 0 until it has been a pivot. */
  let unknown = broadcast(0, [rows, n]);
  for (let k = 0; k < n; k++) {
    const column = pick(left, 2, k);
    const isPivot = isLargest(mul(isLargest(select(unknown, -1, abs(stopGradient(column)))), fromEnd));
    const pivot = spread(sum(select(isPivot, column, 0), [1]), [rows, n]);
    [left, right] = [left, right].map((side) => {
      const line = across(div(sum(select(down(isPivot), side, 0), [1]), pivot));
      return select(down(isPivot), line, sub(side, mul(down(column), line)));
    });
    unknown = add(unknown, mul(isPivot, n - k));
  }
  const order = equal(down(unknown), across(fromEnd));
  return (vectors) => sum(select(order, down(sum(mul(right, across(vectors)), [2])), 0), [1]);
}
