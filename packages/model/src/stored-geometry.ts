import { sameShape, showShape, type Shape } from '@pnode/engine';
import * as v from 'valibot';
import type { ArrayReader, ArrayWriter } from './array-store.js';
import { ModelFileError } from './error.js';
import { firstNotFinite } from './finite.js';
import type { Axis, Cells, Geometry, Mesh } from './geometry.js';
import { listOf } from './schema.js';

const [array, unit] = [v.string(), v.optional(v.string())];

/** A geometry with the name of an array in place of each of its arrays. */
export const geometrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('grid'),
    axes: listOf(v.object({ name: v.string(), values: array, unit }), 3),
  }),
  v.object({
    kind: v.literal('mesh'),
    dimension: v.picklist([1, 2, 3]),
    points: array,
    cells: v.optional(v.object({ connectivity: array, offsets: array, types: array })),
    at: v.picklist(['points', 'cells']),
    unit,
  }),
]);

type StoredGeometry = v.InferOutput<typeof geometrySchema>;

const mapCells = <A, B>(cells: Record<keyof Cells, A>, convert: (own: A) => B): Record<keyof Cells, B> => ({
  connectivity: convert(cells.connectivity),
  offsets: convert(cells.offsets),
  types: convert(cells.types),
});

export function encodeGeometry(geometry: Geometry, arrays: ArrayWriter): StoredGeometry {
  const store = (values: Float64Array | Int32Array): string =>
    arrays.share('geometry', { shape: [values.length], values });
  if (geometry.kind === 'grid')
    return { ...geometry, axes: geometry.axes.map((axis) => ({ ...axis, values: store(axis.values) })) };
  return { ...geometry, points: store(geometry.points), cells: geometry.cells && mapCells(geometry.cells, store) };
}

export function decodeGeometry(stored: StoredGeometry, arrays: ArrayReader): Geometry {
  const read = (name: string): Float64Array => new Float64Array(arrays.floats(name).values);
  if (stored.kind === 'grid')
    return { ...stored, axes: stored.axes.map((axis) => ({ ...axis, values: read(axis.values) })) };
  const { cells, ...mesh } = stored;
  return {
    ...mesh,
    points: read(mesh.points),
    ...(cells && { cells: mapCells(cells, (name) => arrays.wholes(name)) }),
  };
}

function checkAxis({ name, values }: Axis): void {
  const direction = Math.sign(values[1] - values[0]);
  if (firstNotFinite(values) >= 0 || values.some((value, i) => i > 0 && !((value - values[i - 1]) * direction > 0)))
    throw new ModelFileError(`the positions along its axis "${name}" are not finite, or neither rise nor fall`);
}

function checkCells({ connectivity, offsets, types }: Cells, points: number): void {
  let isOrdered = types.length === offsets.length && (offsets.at(-1) ?? 0) === connectivity.length;
  for (let i = 0; i < offsets.length; i++) isOrdered &&= offsets[i] >= (i > 0 ? offsets[i - 1] : 0);
  if (!isOrdered) throw new ModelFileError('the offsets of its cells do not match their types and points');
  for (let i = 0; i < connectivity.length; i++) {
    if (connectivity[i] < 0 || connectivity[i] >= points)
      throw new ModelFileError(`one of its cells has point ${connectivity[i]}, but its mesh has ${points} points`);
  }
}

/** How many places of a mesh have values. */
function checkMesh({ dimension, points, cells, at }: Mesh): number {
  const count = points.length / dimension;
  if (!Number.isInteger(count) || firstNotFinite(points) >= 0)
    throw new ModelFileError(`the points of its mesh do not each have ${dimension} finite coordinates`);
  if (cells) checkCells(cells, count);
  return at === 'points' ? count : (cells?.types.length ?? 0);
}

/** Throws unless a geometry is sound, and has a place for each value of a snapshot of this shape. */
export function checkGeometry(geometry: Geometry, shape: Shape): void {
  if (geometry.kind === 'grid') geometry.axes.forEach(checkAxis);
  const places = geometry.kind === 'grid' ? geometry.axes.map(({ values }) => values.length) : [checkMesh(geometry)];
  if (!sameShape(places, shape.slice(0, -1)))
    throw new ModelFileError(
      `its ${geometry.kind} has ${showShape(places)} places, but its snapshots are ${showShape(shape)}`,
    );
}
