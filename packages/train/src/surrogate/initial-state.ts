import { graph, range, type Node, type Shape } from '@pnode/engine';
import type { GraphFunction, StoredArray } from '@pnode/model';
import { monomials, type Monomial } from '@pnode/nets';
import { addScaled, dot } from '../vectors.js';

/** The initial snapshot as a function of the parameters, all in scaled units. */
export interface InitialState {
  /** Of the polynomial. It is 0 if all the runs start alike. */
  readonly degree: number;
  readonly graph: GraphFunction;
  readonly weights: ReadonlyMap<string, StoredArray>;
}

const HIGHEST_DEGREE = 4;
const MOST_TERMS = 100;
/** The root mean square of what a fit may leave in any run, next to the channels' own scale. */
const TOLERANCE = 3e-4;

/** A function that is orthonormal over the runs: its values there, and its weights on the monomials kept so far. */
interface Basis {
  readonly values: number[];
  readonly weights: number[];
}

/** What is left of a new monomial's `values` beyond the `earlier` functions; undefined if the runs cannot tell. */
function extend(earlier: readonly Basis[], values: number[]): Basis | undefined {
  const size = Math.sqrt(dot(values, values));
  let weights = [...earlier.map(() => 0), 1];
  for (const basis of earlier) {
    const overlap = dot(values, basis.values);
    values = values.map((own, i) => own - overlap * basis.values[i]);
    weights = weights.map((own, i) => own - overlap * (basis.weights[i] ?? 0));
  }
  const left = Math.sqrt(dot(values, values));
  return left > 1e-4 * size
    ? { values: values.map((own) => own / left), weights: weights.map((own) => own / left) }
    : undefined;
}

function polynomialGraph(
  terms: readonly Monomial[],
  coefficients: Float32Array,
  parameters: number,
  shape: Shape,
): Omit<InitialState, 'degree'> {
  const inputs = parameters > 0 ? [graph.variable([1, parameters])] : [];
  const valueOf = (term: readonly number[]): Node =>
    term.map((i) => graph.pick(inputs[0], 1, i)).reduce(graph.mul, graph.broadcast(1, [1]));
  const name = 'initial.coefficients';
  const matrix = graph.variable([terms.length, coefficients.length / terms.length], name);
  return {
    graph: { inputs, output: graph.reshape(graph.matmul(graph.stack(terms.map(valueOf), 1), matrix), [1, ...shape]) },
    weights: new Map([[name, { shape: matrix.shape, values: coefficients }]]),
  };
}

/**
 * The polynomial in the parameters, of the lowest degree, that gives every run's initial snapshot. There must be a
 * run to spare, as a polynomial with a term for each run fits anything.
 */
export function fitInitialState(
  mus: readonly number[][],
  starts: readonly Float32Array[],
  shape: Shape,
): InitialState | undefined {
  const [parameters, size] = [mus[0].length, starts[0].length];
  const residuals = starts.map((start) => Float64Array.from(start));
  const [terms, bases, coefficients]: [Monomial[], Basis[], Float64Array[]] = [[], [], []];

  for (let degree = 0; degree <= HIGHEST_DEGREE; degree++) {
    for (const term of monomials(range(parameters), degree).filter(({ length }) => length === degree)) {
      const basis = extend(
        bases,
        mus.map((mu) => term.reduce((product, i) => product * mu[i], 1)),
      );
      if (!basis) continue;
      if (degree > 0 && terms.length + 1 >= Math.min(starts.length, MOST_TERMS)) return undefined;
      terms.push(term);
      bases.push(basis);
      coefficients.push(new Float64Array(size));
      const projection = new Float64Array(size);
      residuals.forEach((residual, run) => addScaled(projection, residual, basis.values[run]));
      residuals.forEach((residual, run) => addScaled(residual, projection, -basis.values[run]));
      coefficients.forEach((own, i) => addScaled(own, projection, basis.weights[i]));
    }
    if (residuals.every((residual) => residual.reduce((sum, own) => sum + own * own, 0) <= size * TOLERANCE ** 2)) {
      const flat = new Float32Array(terms.length * size);
      coefficients.forEach((own, i) => flat.set(own, i * size));
      return { degree, ...polynomialGraph(terms, flat, parameters, shape) };
    }
  }
  return undefined;
}
