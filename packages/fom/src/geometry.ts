import type { Values } from './equation.js';
import { AXES } from './grid.js';
import type { Problem } from './problem.js';
import { setUp } from './setup.js';

/** A run's `geometry`, as `fit` and the file writers take it. The axes are in the order of its shape: (z,) (y,) x. */
export interface GridGeometry {
  readonly kind: 'grid';
  readonly axes: readonly { readonly name: string; readonly values: Float64Array }[];
}

/** Where the points are that `simulate` stores for these values. An ODE has none. */
export function geometryOf(problem: Problem, values: Partial<Values> = {}): GridGeometry | undefined {
  const { grid, shape } = setUp('geometryOf', problem, values);
  const names = AXES.filter((name) => name in grid).reverse();
  const axes = names.map((name, i) => {
    const { centres, cells } = grid[name]!;
    return { name, values: centres.filter((_, cell) => cell % (cells / shape[i + 1]) === 0) };
  });
  return axes.length > 0 ? { kind: 'grid', axes } : undefined;
}
