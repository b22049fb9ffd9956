import { permute, interleave } from '../arrays/permute.js';
import { baseName, findVariable, isVector, readWhole, type Variable } from '../arrays/variable.js';
import { DataError } from '../error.js';
import { meshOf, risesOrFalls, type Axis, type Cells, type Mesh } from '../geometry.js';
import { showShape, sizeOf } from '../shape.js';
import { findNamed, titleOf, type Reading } from './reading.js';

const AXIS_NAME = /^(?:([xyz])(?:\1|s|_?(?:grid|coords?|vec|star|centers|centres))?|(lon)(?:gitude)?|lat(?:itude)?)$/i;
const POINTS_NAME = /^(points|nodes|vertices|coords|coordinates|xy|xyz|pos|positions|geometry)$/i;
const CELLS_NAME = /^(cells|elements|triangles|connectivity|topology|faces)$/i;

/** x, y or z, if a name is that of such a coordinate. */
export function letterOf(key: string): string | undefined {
  const match = AXIS_NAME.exec(baseName(key));
  return match ? (match[1]?.toLowerCase() ?? (match[2] ? 'x' : 'y')) : undefined;
}

const isPoints = ({ key }: Variable): boolean => POINTS_NAME.test(baseName(key));

export const isCoordinate = (own: Variable): boolean =>
  letterOf(own.key) !== undefined || isPoints(own) || CELLS_NAME.test(baseName(own.key));

/** Positions along an axis of a grid. `axis` is its place among the axes of space, if the file shows that. */
export interface Line extends Axis {
  readonly axis?: number;
}

/** A vector that rises or falls, or an array of the shape `space` that repeats one, as `meshgrid` makes. */
export function readLine({ archive }: Reading, variable: Variable, space: readonly number[]): Line | undefined {
  const { key, shape, unit } = variable;
  const [name, flat] = [baseName(key), isVector(variable)];
  // Channels may come before the axes of space.
  const first = [0, 1].find((own) => shape.every((length, i) => length === space[own + i]));
  if (flat ? !space.includes(sizeOf(shape)) : first === undefined) return undefined;
  const { data } = readWhole(variable, archive);
  const line = (values: ArrayLike<number>, axis?: number): Line | undefined => {
    const own = Float64Array.from(values);
    return risesOrFalls(own) ? { name, values: own, axis, ...(unit && { unit }) } : undefined;
  };
  if (flat) return line(data);
  const axis = shape.findIndex((length, i) => length > 1 && data[sizeOf(shape.slice(i + 1))] !== data[0]);
  if (axis < 0) return undefined;
  const rows = permute(data, shape, [...[...shape.keys()].toSpliced(axis, 1), axis]);
  return rows.every((own, i) => own === rows[i % shape[axis]])
    ? line(rows.subarray(0, shape[axis]), first! + axis)
    : undefined;
}

/** Coordinates that `meshgrid` repeats for every time, at the first, if that is where their storage starts. */
export function atFirstTime(own: Variable, state: Variable, timeAxis: number): Variable {
  const { key, shape, columnMajor } = own;
  const isRepeated = letterOf(key) && shape.length > 2 && showShape(shape) === showShape(state.shape);
  return isRepeated && timeAxis === (columnMajor ? shape.length - 1 : 0)
    ? { ...own, shape: shape.toSpliced(timeAxis, 1) }
    : own;
}

/** The axis of a vector from a sparse `meshgrid`, such as [n, 1] beside [1, n]. MATLAB's rows and columns do not tell. */
export function sparseAxis({ archive }: Reading, { shape }: Variable, others: readonly Variable[]): number | undefined {
  const vectors = others.filter((own) => letterOf(own.key) && isVector(own) && own.shape.length === shape.length);
  const axes = new Set(vectors.map((own) => own.shape.findIndex((length) => length > 1)));
  const isSparse = archive.format !== 'mat' && shape.length > 1 && axes.size === shape.length;
  return isSparse ? shape.findIndex((length) => length > 1) : undefined;
}

/** The cells that `encodeRun` stores. */
function readCells({ archive }: Reading): Cells | undefined {
  const [connectivity, offsets, types] = ['connectivity', 'offsets', 'types'].map((key) => {
    const own = findVariable(archive, `cell_${key}`);
    return own && Int32Array.from(readWhole(own, archive).data);
  });
  return connectivity && offsets && types && { connectivity, offsets, types };
}

/** The mesh whose values lie along one of the axes with the lengths `space`, from among `others` or as `--points` says. */
export function findMesh(
  reading: Reading,
  others: readonly Variable[],
  space: readonly number[],
  atCells: boolean,
): Mesh | undefined {
  const { archive, options } = reading;
  /** Which axis of an array counts the points, or −1. */
  const nodeAxis = ({ shape }: Variable): number =>
    shape.length > 2
      ? -1
      : shape.findIndex((length, axis) => (atCells || space.includes(length)) && (shape[1 - axis] ?? 1) <= 3);
  const usual = others.find((own) => isPoints(own) && nodeAxis(own) >= 0);
  const found =
    options.points === undefined ? usual && { variable: usual, archive } : findNamed(reading, options.points, isPoints);
  if (found) {
    const { variable, archive: file } = found;
    const [axis, { shape, unit }] = [nodeAxis(variable), variable];
    if (axis < 0) {
      throw new DataError(
        file.name,
        `${titleOf(file, variable)} has shape ${showShape(shape)}, but points are [nodes, 1 to 3], and the ` +
          `snapshots of ${archive.name} have the shape ${showShape(space)}.`,
      );
    }
    const { data } = readWhole(variable, file);
    const cells = readCells(reading);
    const mesh = meshOf(axis === 0 ? data : permute(data, shape, [1, 0]), shape[1 - axis] ?? 1);
    return { ...mesh, ...(cells && { cells, at: atCells ? 'cells' : 'points' }), ...(unit && { unit }) };
  }

  // Vectors of one length are a mesh if only one axis is that long. A single one is a line.
  const vectors = ['x', 'y', 'z'].flatMap(
    (letter) => others.find((own) => letterOf(own.key) === letter && isVector(own) && sizeOf(own.shape) > 1) ?? [],
  );
  const count = sizeOf(vectors[0]?.shape ?? [0]);
  if (space.filter((length) => length === count).length !== 1 || vectors.some(({ shape }) => sizeOf(shape) !== count))
    return undefined;
  const slices = vectors.map((own) => ({ values: readWhole(own, archive).data, channels: 1 }));
  if (slices.length === 1) return undefined;
  const [{ unit }] = vectors;
  return { ...meshOf(interleave(slices), slices.length), ...(unit && { unit }) };
}
