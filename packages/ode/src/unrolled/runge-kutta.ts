import { ERROR, NEXT, POINT, STAGES, Y, type Plan } from '../explicit/plan.js';
import { compileKernel, lines, local, RowSource, weighted, type Kernel } from './source.js';

/** Past this many products, V8 is slow to optimise the kernel and the loops are nearly as quick. */
const MOST_TERMS = 1000;

/** `RungeKutta.step` for one size, if that is small. */
export function unrollRungeKutta({ a, c, end, needed, error }: Plan, size: number): Kernel | undefined {
  if (size * a.slice(0, needed).reduce((terms, sum) => terms + sum.rows.length + 1, 0) > MOST_TERMS) return undefined;
  const source = new RowSource(size);
  const pointOf = (stage: number) => (i: number) => `${local(Y, i)} + h * ${weighted(a[stage], i)}`;
  const evaluate = (stage: number): string => source.evaluate(STAGES + stage, c[stage], pointOf(stage));
  return compileKernel(
    POINT,
    ERROR,
    `problem.stats.evaluations += ${needed - 1};
    ${source.load(Y)}
    ${source.load(STAGES)}
    ${lines(1, end, evaluate)}
    ${source.set(NEXT, pointOf(end))}
    ${source.evaluate(STAGES + end, 1, (i) => local(NEXT, i))}
    ${lines(end + 1, needed, evaluate)}
    ${source.store(NEXT)}
    ${source.store(STAGES + end)}
    if (keepStages) { ${lines(1, needed, (stage) => source.store(STAGES + stage))} }
    ${source.requireFinite(NEXT)}
    ${source.requireFinite(STAGES + end)}
    ${source.returnNorm((i) => `h * ${weighted(error, i)}`, Y, NEXT)}`,
  );
}
