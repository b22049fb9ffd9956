import { graph, range, type Node } from '@pnode/engine';
import { call, columnsOf, compiled, functionOf, matrixOf } from '../functions.js';
import { rowsOf, widthOf, type Series } from '../series.js';
import { momentsOf } from '../survey.js';
import { latentSize, type Coder } from './coder.js';
import { MOST_ROWS, principalAxes, principalCoders } from './principal.js';

const { add, concat, constant, div, map, matmul, mul, reshape, sqrt, square, take, transpose } = graph;

/** The waves that a moving frame keeps. */
const MOST_WAVES = 127;

/** √2·cos and √2·sin of 1, 2, … turns round a ring of points, and last, if `count` is odd, the constant 1. */
export const wavesOn = (points: number, count: number): number[][] =>
  range(count).map((i) => {
    const [turns, wave] = [(i >> 1) + 1, i % 2 === 0 ? Math.cos : Math.sin];
    return range(points).map((j) =>
      i === count - 1 && i % 2 === 0 ? 1 : Math.SQRT2 * wave((2 * Math.PI * turns * j) / points),
    );
  });

function transform(points: number, count: number, level = 0): Pick<Coder, 'encoder' | 'decoder'> {
  const waves = matrixOf(wavesOn(points, count));
  return {
    encoder: functionOf([points], (x) => matmul(x, mul(transpose(waves), 1 / points))),
    decoder: functionOf([count], (z) => add(matmul(z, waves), level)),
  };
}

/** The mean of each snapshot over the ring: its own mean and deviation. */
export function levelOf(series: readonly Series[]): { mean: number; deviation: number } {
  const levels = rowsOf(series, MOST_ROWS).map((row) => [row.reduce((sum, own) => sum + own) / row.length]);
  const { offsets, scales } = momentsOf(levels, 0);
  return { mean: offsets[0], deviation: scales[0] };
}

/** Coders on the longest waves of a ring. With an even size, the mean is held at that of the series. */
export function fourierFamily(series: readonly Series[]): (size: number) => Coder[] {
  const [points, { mean }] = [widthOf(series), levelOf(series)];
  return (size) => {
    if (size < 2 || 2 * (size >> 1) >= points) return [];
    const description = `the first ${size >> 1} Fourier modes${size % 2 === 0 ? '' : ' and the mean'}`;
    return [{ ...transform(points, size, size % 2 === 0 ? mean : 0), spectral: true, description }];
  };
}

/** The coefficients of `wavesOn`, an odd count of them, after the pattern has moved on by `angle` [1, 1]. */
function shifted(coefficients: Node, angle: Node): Node {
  const indices = range(coefficients.shape[1]);
  const turns = indices.map((i) => (i === indices.length - 1 ? 0 : (i >> 1) + 1));
  const partners = take(coefficients, constant(indices.map((i) => Math.min(i ^ 1, indices.length - 1))), 1);
  const angles = mul(angle, constant(turns));
  const signs = constant(indices.map((i) => (i % 2 === 0 ? -1 : 1)));
  return add(mul(coefficients, map('cos', angles)), mul(mul(partners, signs), map('sin', angles)));
}

/** Where the crest of the longest wave is, by the half-angle form of atan2. */
function crestOf(coefficients: Node): Node {
  const [cosine, sine] = [0, 1].map((i) => columnsOf(coefficients, i, 1));
  const along = add(sqrt(add(square(cosine), square(sine))), cosine);
  return graph.select(graph.less(0, along), mul(2, map('atan', div(sine, along))), Math.PI);
}

/**
 * Coders in a frame that moves with the pattern: principal components of its shape, and then its position as an angle.
 * A travelling front needs dozens of fixed modes, but hardly any that move with it. This is the first Fourier mode
 * slice of Budanur, Cvitanović, Davidchack and Siminos.
 */
export function frameFamily(series: readonly Series[]): (size: number) => Coder[] {
  const points = widthOf(series);
  const count = 2 * Math.min((points - 1) >> 1, MOST_WAVES) + 1;
  const fourier = transform(points, count);
  // A projection measures a row by its root mean square, while coefficients add up in squares.
  const root = Math.sqrt(count);
  const align = (x: Node): [shape: Node, crest: Node] => {
    const coefficients = call(fourier.encoder, x);
    const crest = crestOf(coefficients);
    return [mul(shifted(coefficients, graph.neg(crest)), root), crest];
  };
  const shapeOf = compiled(functionOf([points], (x) => align(x)[0]));
  const rows = rowsOf(series, MOST_ROWS).map((row) => shapeOf(row));
  const principal = principalAxes(rows);
  return (size) =>
    (size < 2 ? [] : principalCoders(rows, principal, size - 1)).map((inner) => ({
      encoder: functionOf([points], (x) => {
        const [shape, crest] = align(x);
        return concat([call(inner.encoder, shape), crest], 1);
      }),
      decoder: functionOf([size], (z) => {
        const shape = div(call(inner.decoder, columnsOf(z, 0, latentSize(inner))), root);
        return call(fourier.decoder, shifted(reshape(shape, [1, count]), columnsOf(z, size - 1, 1)));
      }),
      turns: true,
      description: `the position of a moving frame, and in it ${inner.description}`,
    }));
}
