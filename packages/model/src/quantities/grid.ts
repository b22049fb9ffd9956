import type { Axis, Grid } from '../geometry.js';
import { everyEntry, singleEntry, type Stencil } from './stencil.js';

/** The stencil over a grid that is the product of one along each axis. */
function product({ axes }: Grid, factors: readonly Stencil[]): Stencil {
  return factors.reduce((outer, inner, axis) => {
    const count = inner.indices.length;
    const [indices, weights] = [
      new Int32Array(outer.indices.length * count),
      new Float64Array(outer.indices.length * count),
    ];
    for (let k = 0; k < indices.length; k++) {
      const [i, j] = [Math.floor(k / count), k % count];
      indices[k] = outer.indices[i] * axes[axis].values.length + inner.indices[j];
      weights[k] = outer.weights[i] * inner.weights[j];
    }
    return { indices, weights };
  }, singleEntry(0));
}

function interpolateAlong({ name, values }: Axis, position: number): Stencil {
  if (values.length === 1) return singleEntry(0);
  const direction = Math.sign(values[1] - values[0]);
  const i = Math.max(
    0,
    values.subarray(0, -1).findLastIndex((own) => (position - own) * direction >= 0),
  );
  const fraction = (position - values[i]) / (values[i + 1] - values[i]);
  // The values may be those of cells, whose walls are half a spacing further out.
  if (Math.abs(fraction - 0.5) > 1 + 1e-6)
    throw new RangeError(`${name} = ${position} is off the grid, which runs from ${values[0]} to ${values.at(-1)}.`);
  const share = Math.min(1, Math.max(0, fraction));
  return { indices: [i, i + 1], weights: [1 - share, share] };
}

/** Multilinear interpolation at a point whose first coordinate is along the last axis. */
export const interpolateGrid = (grid: Grid, point: readonly number[]): Stencil =>
  product(
    grid,
    grid.axes.map((axis, i) => interpolateAlong(axis, point[point.length - 1 - i])),
  );

/** The trapezoidal rule stops at the outermost points. The midpoint rule goes on for half a spacing. */
export type GridRule = 'trapezoid' | 'midpoint';

function integrateAlong({ values }: Axis, rule: GridRule): Stencil {
  if (values.length === 1) return singleEntry(0);
  return everyEntry(
    values.map((own, i) => {
      const width = Math.abs((values[i + 1] ?? own) - (values[i - 1] ?? own));
      return rule === 'midpoint' && (i === 0 || i === values.length - 1) ? width : width / 2;
    }),
  );
}

export const integrateGrid = (grid: Grid, rule: GridRule): Stencil =>
  product(
    grid,
    grid.axes.map((axis) => integrateAlong(axis, rule)),
  );
