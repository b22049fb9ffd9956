import { storeCell, type CellValue } from '../cell-value.js';
import { show } from '../checks.js';
import type { RunContext } from '../equation.js';
import { axesOf, cellAt, cellCount } from '../grid.js';
import { ghostOf } from './ghost.js';
import { CALLER, SIDES, type FieldInTime, type Side, type SteadyField, type Transport } from './terms.js';

/** A point next to a wall, whose slopes gain `weights` times the wall's datum at (x, y). */
export interface WallPoint {
  readonly side: Side;
  readonly datum: FieldInTime;
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  readonly weights: Float64Array;
}

/**
 * Advection and diffusion as a matrix. Component i's slope is `own[i]` times itself, plus `weights[4i + k]` times
 * component `neighbours[4i + k]` for the left, right, lower and upper k; a neighbour that is missing is i, with weight 0.
 */
export interface Operator {
  readonly own: Float64Array;
  readonly weights: Float64Array;
  readonly neighbours: Int32Array;
  readonly walls: readonly WallPoint[];
}

/** Stores what `source` gave for one point in `out`, where one number stands for all the entries. */
export function spread(source: string, value: CellValue, out: Float64Array): Float64Array {
  if (typeof value === 'number') for (let c = 0; c < out.length; c++) out[c] = value;
  else storeCell(`${CALLER}: ${source}`, value, out, 0, out.length);
  return out;
}

export function assemble(terms: Transport, { grid, channels: { length: channels }, mu }: RunContext): Operator {
  const axes = axesOf(grid);
  const size = cellCount(axes) * channels;
  const own = new Float64Array(size);
  const weights = new Float64Array(4 * size);
  const neighbours = new Int32Array(4 * size).map((_, i) => i >> 2);
  const walls: WallPoint[] = [];
  const sample = (field: SteadyField, at: readonly number[]) =>
    typeof field === 'function' ? field(at[0], at[1] ?? 0, mu) : field;
  const diffusion = new Float64Array(channels);
  const velocity = new Float64Array(axes.length);

  for (let cell = 0; cell < size / channels; cell++) {
    const indices = cellAt(axes, cell);
    const point = indices.map((index, i) => axes[i].centres[index]);
    if (terms.velocity !== undefined) storeVelocity(sample(terms.velocity, point), velocity);

    for (let slot = 0; slot < 2 * axes.length; slot++) {
      const [along, end] = [slot >> 1, slot & 1];
      const axis = axes[along];
      const name = along === 0 ? 'x' : 'y';
      const outward = 2 * end - 1;
      const atEnd = indices[along] === end * (axis.cells - 1);
      const periodic = terms.periodic?.includes(name);
      const stride = along === 0 ? 1 : axes[0].cells;
      const neighbour = cell + outward * stride * (atEnd ? 1 - axis.cells : 1);

      spread(
        'diffusion',
        sample(terms.diffusion ?? 0, point.with(along, point[along] + (outward * axis.spacing) / 2)),
        diffusion,
      );
      const inflow = -outward * velocity[along];
      const advection = (terms.upwind ? Math.max(inflow, 0) : inflow / 2) / axis.spacing;
      const side = SIDES[name][end];
      const wall = atEnd && !periodic ? (terms[side] ?? { gradient: 0 }) : undefined;
      const ghost = wall && ghostOf(wall, name, axis, end);
      const wallWeights: number[] = [];
      for (let c = 0, i = cell * channels; c < channels; c++, i++) {
        if (!(diffusion[c] >= 0)) {
          throw new RangeError(
            `${CALLER}: diffusion is ${diffusion[c]} near (${point.join(', ')}); expected a number from 0.`,
          );
        }
        const weight = diffusion[c] / axis.spacing ** 2 + advection;
        own[i] -= weight;
        if (ghost) {
          own[i] += weight * ghost.edge;
          weights[4 * i + (slot ^ 1)] += weight * ghost.inner;
          wallWeights.push(weight * ghost.wall);
        } else {
          weights[4 * i + slot] += weight;
          neighbours[4 * i + slot] = neighbour * channels + c;
        }
      }
      if (!wall) continue;
      const datum = 'value' in wall ? wall.value : wall.gradient;
      const [x, y = 0] = point.with(along, end === 0 ? axis.from : axis.to);
      if (datum !== 0) walls.push({ side, datum, cell, x, y, weights: Float64Array.from(wallWeights) });
    }
  }
  return { own, weights, neighbours, walls };
}

function storeVelocity(value: CellValue, velocity: Float64Array): void {
  const components = typeof value === 'number' ? [value] : value;
  if (components?.length !== velocity.length) {
    throw new TypeError(
      `${CALLER}: velocity is ${show(value)}; expected a number for each of the ${velocity.length} axes.`,
    );
  }
  velocity.set(components);
}
