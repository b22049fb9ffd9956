import { graph, range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { monomialLayer, monomials } from '@pnode/nets';
import { Matrix } from 'ml-matrix';
import { eigenpairs } from '../../eigenpairs.js';
import { gramOf, regress } from '../../least-squares.js';
import { thinned } from '../../samples.js';
import { call, compiled, fixedNetwork, functionOf, matrixOf } from '../functions.js';
import { rowsOf, type Series } from '../series.js';
import { momentsOf } from '../survey.js';
import type { Coder } from './coder.js';

const { constant, matmul, mul, sub, transpose } = graph;

/** The side of the largest matrix that is decomposed. */
const MOST_SIDE = 256;
export const MOST_ROWS = 2000;
/** A component whose variance is below this fraction of the first's is rounding error. */
const NEGLIGIBLE = 1e-13;

export interface Principal {
  readonly mean: readonly number[];
  /** Orthonormal, by falling variance. */
  readonly axes: readonly (readonly number[])[];
}

/** The principal axes of rows, from the smaller of their two Gram matrices. Unlike `podOf`, it is exact to float64. */
export function principalAxes(given: readonly ArrayLike<number>[]): Principal {
  const isWide = given[0].length > MOST_SIDE;
  const { offsets: mean } = momentsOf(given);
  const rows = new Matrix(
    thinned(given, isWide ? MOST_SIDE : MOST_ROWS).map((row) => mean.map((own, i) => row[i] - own)),
  );
  const gram = gramOf((isWide ? rows.transpose() : rows).to2DArray());
  const axes = eigenpairs(gram)
    .filter(({ value }, _, [largest]) => value > NEGLIGIBLE * largest.value)
    .map(({ value, vector }) => (isWide ? new Matrix([vector]).mmul(rows).div(Math.sqrt(value)).to1DArray() : vector));
  return { mean, axes };
}

/** The first `size` principal coordinates, each as a root mean square over a row, and the way back. */
export function projectionOn({ mean, axes }: Principal, size: number): Pick<Coder, 'encoder' | 'decoder'> {
  const [basis, centre, root] = [matrixOf(axes.slice(0, size)), constant(mean), Math.sqrt(mean.length)];
  return {
    encoder: functionOf([mean.length], (x) => matmul(sub(x, centre), mul(transpose(basis), 1 / root))),
    decoder: functionOf([size], (z) => graph.add(matmul(z, mul(basis, root)), centre)),
  };
}

/** The polynomial of the states that best gives `targets`. It bends a few coordinates into a curved manifold. */
export function polynomialDecoder(
  states: readonly ArrayLike<number>[],
  targets: readonly ArrayLike<number>[],
  degree: number,
): GraphFunction {
  const terms = monomials(range(states[0].length), degree);
  const features = fixedNetwork(monomialLayer(terms), [states[0].length], terms.length);
  const evaluate = compiled(features);
  const gram = gramOf(states.map((state, n) => [...evaluate(state), ...Array.from(targets[n])]));
  const columns = range(terms.length);
  const coefficients = regress(
    gram,
    columns,
    range(targets[0].length).map((i) => terms.length + i),
    (k) => 1e-8 * gram[k][k],
  );
  return { inputs: features.inputs, output: matmul(features.output, matrixOf(coefficients)) };
}

/** How many further components a curved decoder fills in, and the most states for which it has few enough terms. */
const [FILLED_IN, MOST_CURVED] = [48, 6];

/** Coders on the first `size` principal components of rows: a flat one and, for a small size, curved ones. */
export function principalCoders(rows: readonly ArrayLike<number>[], principal: Principal, size: number): Coder[] {
  if (size > principal.axes.length) return [];
  const flat = { ...projectionOn(principal, size), description: `${size} principal component${size === 1 ? '' : 's'}` };
  if (size > MOST_CURVED || size === principal.axes.length) return [flat];
  const full = projectionOn(principal, Math.min(FILLED_IN, principal.axes.length));
  const encode = compiled(full.encoder);
  const targets = rows.map((row) => encode(row));
  const curved = [2, 3].map((degree): Coder => {
    const bend = polynomialDecoder(
      targets.map((own) => own.subarray(0, size)),
      targets,
      degree,
    );
    const output = call(full.decoder, bend.output);
    return {
      ...flat,
      decoder: { inputs: bend.inputs, output },
      description: `${flat.description} with a decoder of degree ${degree}`,
    };
  });
  return [flat, ...curved];
}

/** Makes coders of any size for the snapshots of some series. */
export function principalFamily(series: readonly Series[]): (size: number) => Coder[] {
  const rows = rowsOf(series, MOST_ROWS);
  const principal = principalAxes(rows);
  return (size) => principalCoders(rows, principal, size);
}
