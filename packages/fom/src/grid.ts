import { checkOptions } from '@pnode/engine/options';
import { checkCount, show } from './checks.js';

export const AXES = ['x', 'y', 'z'] as const;
export type AxisName = (typeof AXES)[number];

const MARGINS = { both: [0, 0], from: [0, 1], to: [1, 0], neither: [1, 1] } as const;
export type Nodes = keyof typeof MARGINS;

/** A number, or a way to find it from a run's parameters and settings. */
export type PerRun<Mu> = number | ((mu: Mu) => number);

export function forRun<Mu>(value: PerRun<Mu>, mu: Mu): number {
  return typeof value === 'function' ? value(mu) : value;
}

/** An interval cut into equal cells. Each number may instead be a function of the parameters and settings. */
export interface AxisDefinition<Mu> {
  readonly from: PerRun<Mu>;
  readonly to: PerRun<Mu>;
  /** How many points there are. As a number, it is also the default of the setting `nx`, `ny` or `nz`. */
  readonly cells: PerRun<Mu>;
  /** Puts the points on equally spaced nodes, and says which ends are among them. Default: on the cells' centres. */
  readonly nodes?: Nodes;
  /** How many of the points a run stores, evenly spaced from the first. It must divide their number. Default: all. */
  readonly keep?: PerRun<Mu>;
}

/** An axis as one run has it. */
export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly cells: number;
  readonly spacing: number;
  /** Where the points are: `from + (i + ½)·spacing`, unless they are nodes. */
  readonly centres: Float64Array;
  /** How far, in spacings, the first point is from `from` and the last from `to`: 0, ½ or 1. */
  readonly margins: readonly [number, number];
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
    checkOptions(`${caller}, grid.${name}`, axis, ['from', 'to', 'cells', 'nodes', 'keep']);
    if (typeof axis.cells !== 'function') checkCount(caller, `grid.${name}.cells`, axis.cells);
    if (axis.nodes !== undefined && !Object.hasOwn(MARGINS, axis.nodes)) {
      throw new TypeError(
        `${caller}: grid.${name}.nodes is ${show(axis.nodes)}; expected one of ${Object.keys(MARGINS).join(', ')}.`,
      );
    }
  }
}

/** The grid of a run with `cells` cells along x, y and z. */
export function layOut<Mu>(caller: string, definition: GridDefinition<Mu>, cells: readonly number[], mu: Mu): Grid {
  const axes = cells.map((count, i) => {
    const axis = definition[AXES[i]]!;
    const [from, to] = [axis.from, axis.to].map((end) => forRun(end, mu));
    if (!(Number.isFinite(from) && Number.isFinite(to) && from < to)) {
      throw new RangeError(`${caller}: axis ${AXES[i]} goes from ${from} to ${to}; expected finite ends, rising.`);
    }
    const margins = axis.nodes ? MARGINS[axis.nodes] : ([0.5, 0.5] as const);
    const intervals = count - 1 + margins[0] + margins[1];
    if (intervals === 0) throw new RangeError(`${caller}: axis ${AXES[i]} has 1 point; expected one at each end.`);
    const spacing = (to - from) / intervals;
    const centres = Float64Array.from({ length: count }, (_, cell) => from + (cell + margins[0]) * spacing);
    return [AXES[i], { from, to, cells: count, spacing, centres, margins }] as const;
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
