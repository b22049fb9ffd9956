import { add, div, equal, maximum, mul, sqrt, square, sub } from './elementwise.js';
import { broadcast, gather, pick, spread } from './layout.js';
import { iota } from './leaves.js';
import { loop } from './loop.js';
import type { Node } from './node.js';
import { contract, sum } from './products.js';

const unit = (v: Node): Node => div(v, spread(maximum(1e-30, sqrt(sum(square(v), [1]))), v.shape));

/**
 * Orthonormalises the rows of each matrix of `x` [matrices, n, n] in order, by Gram–Schmidt with a second pass: the
 * Q of a QR factorisation, transposed. The rows must be independent to about a part in 10⁵.
 */
export function orthonormalRows(x: Node): Node {
  const [matrices, n] = x.shape;
  const start = { carry: [broadcast(0, x.shape)], steer: [broadcast(0, [matrices])], limit: n };
  return loop(start, ([basis], [row]) => {
    const reject = (v: Node): Node => {
      const overlaps = contract(basis, v, [
        [0, 1, 2],
        [0, 2],
        [0, 1],
      ]);
      const along = contract(basis, overlaps, [
        [0, 1, 2],
        [0, 1],
        [0, 2],
      ]);
      return unit(sub(v, along));
    };
    const fresh = reject(reject(pick(gather(x, spread(row, [matrices, 1, n]), 1), 1, 0)));
    const here = equal(spread(iota(n), x.shape, [1]), spread(row, x.shape));
    return { carry: [add(basis, mul(here, spread(fresh, x.shape, [0, 2])))], steer: [add(row, 1)] };
  }).carry[0];
}
