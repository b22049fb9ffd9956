import type { Band } from '@pnode/ode/float64';
import type { Coupling } from './equation.js';
import { axesOf, cellAt, cellCount, type Grid } from './grid.js';

/** Up to this half-width, eliminating a whole band costs less than iterating on its few non-zero diagonals. */
const WIDEST_BAND = 40;

/** The coupling of all channels of the cells within `reach`, diagonal neighbours included. */
export function withinReach(grid: Grid, channels: number, reach: number): Coupling {
  const axes = axesOf(grid);
  const band = bandOf(grid, channels, reach);
  if (axes.length < 2 || band.lower <= WIDEST_BAND) return { band };
  const stencil = (component: number) => {
    const at = cellAt(axes, Math.floor(component / channels));
    const cells = axes.reduceRight(
      (outer, { cells: count }, i) => {
        const first = Math.max(0, at[i] - reach);
        const length = Math.min(count - 1, at[i] + reach) - first + 1;
        return outer.flatMap((row) => Array.from({ length }, (_, k) => row * count + first + k));
      },
      [0],
    );
    return cells.flatMap((cell) => Array.from({ length: channels }, (_, c) => cell * channels + c));
  };
  return { stencil };
}

/** The coupling of each cell of a line to its two neighbours, round the ends too if it is `periodic`. */
export function alongLine(grid: Grid, channels: number, periodic = false): Coupling {
  if (!periodic) return { band: bandOf(grid, channels, 1) };
  return { band: bandOf(grid, channels, 2), order: foldedRing(cellCount(axesOf(grid)), channels) };
}

function bandOf(grid: Grid, channels: number, reach: number): Band {
  const axes = axesOf(grid);
  const cells = axes.reduce((sum, _, i) => sum + reach * cellCount(axes.slice(0, i)), 0);
  const width = Math.min(cells + 1, cellCount(axes)) * channels - 1;
  return { lower: width, upper: width };
}

/** The cells in the order 0, n−1, 1, n−2, …, in which neighbours on a ring are at most two apart. */
function foldedRing(cells: number, channels: number): Int32Array {
  return Int32Array.from({ length: cells * channels }, (_, i) => {
    const place = Math.floor(i / channels);
    const cell = place % 2 === 0 ? place / 2 : cells - (place + 1) / 2;
    return cell * channels + (i % channels);
  });
}
