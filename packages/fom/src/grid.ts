import { checkOptions } from '@pnode/engine';
import { checkCount } from './checks.js';

export const AXES = ['x', 'y', 'z'] as const;
export type AxisName = (typeof AXES)[number];

/** An interval cut into equal cells. Its ends may depend on the parameters. */
export interface AxisDefinition<Mu> {
  readonly from: number | ((mu: Mu) => number);
  readonly to: number | ((mu: Mu) => number);
  readonly cells: number;
}

/** An axis as one run has it. */
export interface Axis {
  readonly cells: number;
  readonly spacing: number;
  /** `from + (i + ½)·spacing`. */
  readonly centres: Float64Array;
}

/** A run's axes by name. A state holds channel c of cell (i, j, k) at `((k·ny + j)·nx + i)·channels + c`. */
export type Grid<A extends AxisName = never> = Readonly<Record<A, Axis> & Partial<Record<AxisName, Axis>>>;

export type GridDefinition<Mu> = Readonly<Partial<Record<AxisName, AxisDefinition<Mu>>>>;

/** Throws unless the axes are x, or x and y, or all three, each with its ends and cells. */
export function checkGrid<Mu>(caller: string, grid: GridDefinition<Mu>): void {
  checkOptions(`${caller}, grid`, grid, AXES);
  for (const name of AXES.slice(0, Object.keys(grid).length)) {
    const axis = grid[name];
    if (!axis) throw new TypeError(`${caller}: the grid has no axis ${name}; axes are named x, then y, then z.`);
    checkOptions(`${caller}, grid.${name}`, axis, ['from', 'to', 'cells']);
    checkCount(caller, `grid.${name}.cells`, axis.cells);
  }
}

/** The grid of a run with `cells` cells along x, y and z. */
export function layOut<Mu>(caller: string, definition: GridDefinition<Mu>, cells: readonly number[], mu: Mu): Grid {
  const axes = cells.map((count, i) => {
    const axis = definition[AXES[i]]!;
    const [from, to] = [axis.from, axis.to].map((end) => (typeof end === 'function' ? end(mu) : end));
    if (!(Number.isFinite(from) && Number.isFinite(to) && from < to)) {
      throw new RangeError(`${caller}: axis ${AXES[i]} goes from ${from} to ${to}; expected finite ends, rising.`);
    }
    const spacing = (to - from) / count;
    const centres = Float64Array.from({ length: count }, (_, cell) => from + (cell + 0.5) * spacing);
    return [AXES[i], { cells: count, spacing, centres }] as const;
  });
  return Object.fromEntries(axes);
}

/** The axes in the order x, y, z, which is from the fastest in memory to the slowest. */
export function axesOf(grid: Grid): Axis[] {
  return AXES.flatMap((name) => grid[name] ?? []);
}

export function cellCount(axes: readonly Axis[]): number {
  return axes.reduce((count, { cells }) => count * cells, 1);
}

/** The indices along x, y and z of the cell that comes at `position` in memory. */
export function cellAt(axes: readonly Axis[], position: number): number[] {
  let rest = position;
  return axes.map(({ cells }) => {
    const index = rest % cells;
    rest = (rest - index) / cells;
    return index;
  });
}
