import { isDeepStrictEqual } from 'node:util';
import { geometryOf, simulate, type GridGeometry, type Problem, type Run, type Values } from '@pnode/fom';

/**
 * A simulation with the positions of its points, so that a model of it is drawn on true axes. Positions that move with
 * the parameters are left out, as the runs of a set must share theirs.
 */
export function placedRun(problem: Problem, values: Values = {}): Run & { readonly geometry?: GridGeometry } {
  const run = simulate(problem, values);
  const geometry = geometryOf(problem, values);
  const isFixed = Object.entries(problem.parameters).every(([name, { range }]) =>
    range.every((end) => isDeepStrictEqual(geometryOf(problem, { ...values, [name]: end }), geometry)),
  );
  return isFixed && geometry ? { ...run, geometry } : run;
}
