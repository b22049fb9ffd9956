import type { Axis } from '../grid.js';
import { CALLER, SIDES, type Wall } from './terms.js';

/** The value one spacing beyond the outermost point: edge·(that point) + inner·(the next) + wall·(the wall's datum). */
export interface Ghost {
  readonly edge: number;
  readonly inner: number;
  readonly wall: number;
}

/** The ghost at the low (0) or high (1) `end` of an axis. Each rule keeps the scheme of second order. */
export function ghostOf(wall: Wall, name: 'x' | 'y', axis: Axis, end: number): Ghost {
  const margin = axis.margins[end];
  const { spacing } = axis;
  if ('value' in wall) {
    if (margin === 0) {
      throw new RangeError(
        `${CALLER}: the ${SIDES[name][end]} wall has a value, so it cannot be one of the grid's points. ` +
          `Leave that end out of grid.${name}.nodes.`,
      );
    }
    return margin === 1 ? { edge: 0, inner: 0, wall: 1 } : { edge: -1, inner: 0, wall: 2 };
  }
  if (margin === 0.5) return { edge: 1, inner: 0, wall: spacing };
  if (axis.cells < 2) throw new RangeError(`${CALLER}: axis ${name} has 1 node; a wall's gradient needs at least 2.`);
  return margin === 0
    ? { edge: 0, inner: 1, wall: 2 * spacing }
    : { edge: 4 / 3, inner: -1 / 3, wall: (2 * spacing) / 3 };
}
