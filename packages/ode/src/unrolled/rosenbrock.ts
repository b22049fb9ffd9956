import { DRIFT, FIELD, NEXT, POINT, RATE, SLOPE, STAGES, Y, type Plan } from '../implicit/rosenbrock-plan.js';
import { compileKernel, lines, local, RowSource, weighted, type Kernel } from './source.js';

/** The source grows with the cube of the size, and V8 does not optimise very long functions. */
const LARGEST = 10;

const entry = (i: number, j: number): string => `m${i}_${j}`;
const swap = (a: string, b: string): string => `held = ${a}; ${a} = ${b}; ${b} = held;`;

/** `ShiftedLU.factor` for the dense Jacobian in `array`. */
const factor = (size: number): string =>
  `var held, largest;
  ${lines(0, size, (i) => lines(0, size, (j) => `var ${entry(i, j)} = ${i === j ? 'shift' : ''} - array[${i * size + j}];`))}
  ${lines(
    0,
    size,
    (k) => `var pivot${k} = ${k}; largest = Math.abs(${entry(k, k)});
      ${lines(k + 1, size, (i) => `held = Math.abs(${entry(i, k)}); if (held > largest) { largest = held; pivot${k} = ${i}; }`)}
      if (pivot${k} !== ${k}) {
        ${lines(k + 1, size, (i) => `if (pivot${k} === ${i}) { ${lines(k, size, (j) => swap(entry(k, j), entry(i, j)))} }`)}
      }
      ${entry(k, k)} = 1 / ${entry(k, k)};
      ${lines(
        k + 1,
        size,
        (i) => `${entry(i, k)} *= ${entry(k, k)};
          ${lines(k + 1, size, (j) => `${entry(i, j)} -= ${entry(i, k)} * ${entry(k, j)};`)}`,
      )}`,
  )}`;

/** `ShiftedLU.solve`, in place on a row. */
function substitute(size: number, row: number): string {
  const x = (i: number): string => local(row, i);
  const forward = (k: number): string =>
    `if (pivot${k} !== ${k}) { ${lines(k + 1, size, (i) => `if (pivot${k} === ${i}) { ${swap(x(k), x(i))} }`)} }
    ${lines(k + 1, size, (i) => `${x(i)} -= ${entry(i, k)} * ${x(k)};`)}`;
  const backward = (k: number): string =>
    `${x(k)} = (${x(k)} ${lines(1, size - k, (j) => `- ${entry(k, size - j)} * ${x(size - j)}`)}) * ${entry(k, k)};`;
  return `${lines(0, size - 1, forward)}\n${lines(1, size + 1, (k) => backward(size - k))}`;
}

/** `Rosenbrock.step` for one size, if that is small. The dense Jacobian comes as one more view, after the rows. */
export function unrollRosenbrock(
  { tableau, points, sides, solution, rowCount }: Plan,
  size: number,
): Kernel | undefined {
  if (size > LARGEST) return undefined;
  const source = new RowSource(size);
  const count = points.length;
  const stage = (k: number): string =>
    `${k > 0 ? source.evaluate(FIELD, tableau.c[k], (i) => `${local(Y, i)} + ${weighted(points[k], i)}`) : ''}
    ${source.set(STAGES + k, (i) => `${local(k > 0 ? FIELD : SLOPE, i)} + inverse * ${weighted(sides[k], i)}`)}
    ${substitute(size, STAGES + k)}`;
  return compileKernel(
    POINT,
    FIELD,
    `problem.stats.evaluations += ${count - 1};
    const inverse = 1 / h, shift = 1 / (${tableau.gamma} * h);
    array = views[${rowCount}];
    ${factor(size)}
    ${[Y, SLOPE, RATE].map((row) => source.load(row)).join('\n')}
    ${source.set(DRIFT, (i) => `h * h * ${local(RATE, i)}`)}
    ${lines(0, count, stage)}
    ${source.set(NEXT, (i) => `${local(Y, i)} + ${weighted(solution, i)}`)}
    ${source.store(NEXT)}
    if (keepStages) { ${lines(0, count, (k) => source.store(STAGES + k))} }
    ${source.requireFinite(NEXT)}
    ${source.returnNorm((i) => local(STAGES + count - 1, i), Y, NEXT)}`,
  );
}
