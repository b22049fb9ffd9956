import { checkOptions, graph, sizeOf, type Assignment, type Node } from '@pnode/engine';
import { adamMoments, checkMoments, decayed, type AdamOptions } from './adam.js';
import type { Optimizer } from './optimizer.js';

const { add, div, equal, iota, matmul, maximum, mul, reshape, square, sum, transpose, variable } = graph;

export interface SoapOptions extends AdamOptions {
  /** Steps between refreshes of the bases. Default 25; the first few come sooner. */
  readonly refreshEvery?: number;
  /** A side of a matrix that is longer than this keeps its own basis, as rotating it costs its square. Default 128. */
  readonly longestSide?: number;
}

/** One side of a weight matrix: the covariance of the gradient along it, and rows that estimate its eigenvectors. */
interface Side {
  readonly covariance: Node;
  readonly basis: Node;
}

/** A matrix for the rows and one for the columns. Either may be absent, and stands for the identity. */
type Pair<T> = readonly [rows: T | undefined, columns: T | undefined];

const identity = (n: number): Node => equal(iota(n), reshape(iota(n), [n, 1]));

const each = <A, B>(pair: Pair<A>, convert: (own: A) => B): Pair<B> => [
  pair[0] && convert(pair[0]),
  pair[1] && convert(pair[1]),
];

/** `rows · x · columnsᵀ` */
function rotate(x: Node, [rows, columns]: Pair<Node>): Node {
  const turned = columns ? matmul(x, transpose(columns)) : x;
  return rows ? matmul(rows, turned) : turned;
}

/** One step of orthogonal iteration. The small shift keeps the rows independent where the covariance is singular. */
function refreshed({ covariance, basis }: Side): Node {
  const [n] = basis.shape;
  const trace = maximum(1e-30, sum(mul(covariance, identity(n))));
  const pushed = add(div(matmul(basis, covariance), trace), mul(basis, 1e-6));
  return reshape(graph.orthonormalRows(reshape(pushed, [1, n, n])), [n, n]);
}

/**
 * SOAP (Vyas et al., arXiv 2409.11321): Adam in the eigenbases of each weight matrix's two gradient covariances,
 * `G·Gᵀ` and `Gᵀ·G`. Vectors get plain Adam. Defaults: β = (0.95, 0.99), ε = 1e-12.
 *
 * Both moments are kept in the rotated frame. When the bases turn by P, the mean turns with them and the second
 * moment is moved by P's squared entries, which also follows eigenvectors that change places.
 */
export function soap(options: SoapOptions = {}): Optimizer {
  checkOptions('soap', options, ['beta1', 'beta2', 'epsilon', 'refreshEvery', 'longestSide']);
  const { refreshEvery = 25, longestSide = 128, beta1 = 0.95, beta2 = 0.99, epsilon = 1e-12 } = options;
  if (!(refreshEvery >= 1)) throw new RangeError(`soap: refreshEvery is ${refreshEvery}; expected at least 1 step.`);
  const settings = checkMoments('soap', { beta1, beta2, epsilon });

  return (gradients, count) => {
    const momentsOf = adamMoments(settings, count);
    const [state, reset, assignments]: Assignment[][] = [[], [], []];

    function sideOf(g: Node): Side | undefined {
      const [n, others] = g.shape;
      if (n === 1 || others === 1 || n > longestSide) return undefined;
      const side = { covariance: variable([n, n]), basis: variable([n, n]) };
      state.push([side.covariance, decayed(side.covariance, matmul(g, transpose(g)), beta2)]);
      reset.push([side.basis, identity(n)]);
      return side;
    }

    const directions = gradients.map((gradient) => {
      const columns = gradient.shape.at(-1) ?? 1;
      const g = reshape(gradient, [sizeOf(gradient.shape) / columns, columns]);
      const sides: Pair<Side> = [sideOf(g), sideOf(transpose(g))];
      const bases = each(sides, (side) => side.basis);
      const { direction, mean, power, state: own } = momentsOf(rotate(g, bases));
      state.push(...own);

      const turns = each(sides, (side) => {
        const next = refreshed(side);
        assignments.push([side.basis, next]);
        return matmul(next, transpose(side.basis));
      });
      if (turns.some(Boolean))
        assignments.push([mean, rotate(mean, turns)], [power, rotate(power, each(turns, square))]);
      return reshape(
        rotate(
          direction,
          each(bases, (basis) => transpose(basis)),
        ),
        gradient.shape,
      );
    });

    const due = (step: number): boolean =>
      step < refreshEvery ? Number.isInteger(Math.log2(step)) : step % refreshEvery === 0;
    return { directions, state, reset, upkeep: { assignments, due } };
  };
}
