import { cached } from '../cached.js';
import type { Matrix } from '../linear/matrix.js';
import { compile, lines } from './source.js';

/** More values than this do not stay in registers. */
const WIDEST = 12;

/** Overwrites `x` with the solution, given banded factors in which no rows were exchanged. */
export type Substitution = (factors: Matrix, x: Float64Array) => void;

/**
 * One triangle's sweep, in which the `width` values last found are local variables. They lie on the `side` of the
 * diagonal, and those beyond the matrix are zeros that meet the zeros at the corners of the band's storage.
 */
function sweep(width: number, side: 1 | -1): string {
  const terms = lines(0, width, (j) => `- values[(at + ${side * (width - j)}) | 0] * x${width - j}`);
  return `{
    ${lines(1, width + 1, (j) => `let x${j} = 0;`)}
    for (let k = ${side < 0 ? '0; k < size; k++' : 'size - 1; k >= 0; k--'}) {
      const at = (offset + Math.imul(k, stride + 1)) | 0;
      const x0 = (x[k] ${terms}) ${side < 0 ? '' : '* values[at]'};
      x[k] = x0;
      ${lines(0, width, (j) => `x${width - j} = x${width - j - 1};`)}
    }
  }`;
}

const forBand = /* @__PURE__ */ cached(new Map(), (lower: number) =>
  cached(
    new Map(),
    (upper: number) =>
      compile(
        ['factors', 'x'],
        `const { size, stride, offset, values } = factors; ${sweep(lower, -1)} ${sweep(upper, 1)}`,
      ) as Substitution | undefined,
  ),
);

/** `ShiftedLU.solve` for one band, if that is narrow. */
export function unrollSubstitution(lower: number, upper: number): Substitution | undefined {
  return Math.max(lower, upper) > WIDEST ? undefined : forBand(lower)(upper);
}
