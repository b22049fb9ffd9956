import { cached } from '../cached.js';
import { DIFFERENCE, type System } from '../system.js';
import { compile, lines } from './source.js';

/** Beyond this, factoring takes far longer than the loops that are saved. */
const LARGEST = 16;

/** Writes a dense Jacobian at `(t, y)` into `values`. `point` and `shifted` are room to work in. */
export type Differences = (
  system: System,
  t: number,
  y: Float64Array,
  slope: Float64Array,
  floor: ArrayLike<number>,
  point: Float64Array,
  shifted: Float64Array,
  values: Float64Array,
) => void;

const forSize = /* @__PURE__ */ cached(new Map(), (size: number) => {
  const each = (line: (i: number) => string): string => lines(0, size, line);
  return compile(
    ['system', 't', 'y', 'slope', 'floor', 'point', 'shifted', 'values'],
    `${each((i) => `const slope${i} = slope[${i}]; point[${i}] = y[${i}];`)}
    for (let j = 0; j < ${size}; j++) {
      const value = y[j];
      const magnitude = Math.abs(value) > floor[j] ? Math.abs(value) : floor[j];
      point[j] = value + (value < 0 ? -1 : 1) * ${DIFFERENCE} * magnitude;
      system.rhs(t, point, shifted);
      if (${each((i) => `0 * shifted[${i}] +`)} 0 !== 0) {
        point[j] = 2 * value - point[j];
        system.rhs(t, point, shifted);
      }
      const inverse = 1 / (point[j] - value);
      ${each((i) => `values[${i * size} + j] = (shifted[${i}] - slope${i}) * inverse;`)}
      point[j] = value;
    }`,
  ) as Differences | undefined;
});

/** `Jacobian.update` for a dense matrix of one size, if that is small. */
export function unrollDifferences(size: number): Differences | undefined {
  return size > LARGEST ? undefined : forSize(size);
}
