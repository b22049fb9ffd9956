import { damaged, DataError, quote } from '../error.js';
import { meshOf, type Axis, type Geometry, type Mesh } from '../geometry.js';
import { sizeOf } from '../shape.js';
import { readDataArray } from './data-array.js';
import { childrenOf, type Element, type VtkFile } from './xml.js';

export type Place = Mesh['at'];

/** The one piece of a dataset. */
export interface Piece {
  readonly arrays: (at: Place) => Element[];
  /** The axes of space of the values at points or at cells. A grid's flat axes are left out. */
  readonly space: (at: Place) => number[];
  /** Undefined for a grid that is turned. Call it only once values of that size have been read. */
  readonly geometry: (at: Place) => Geometry | undefined;
}

const numbersIn = (text: string | undefined, fallback = ''): number[] =>
  (text ?? fallback).trim().split(/\s+/, 10).map(Number);

const arraysIn = (piece: Element, section: string): Element[] => childrenOf(childrenOf(piece, section)[0], 'DataArray');

function meshPiece(file: VtkFile, piece: Element): Omit<Piece, 'arrays'> {
  const [points, cells] = [Number(piece.attributes.NumberOfPoints), Number(piece.attributes.NumberOfCells ?? 0)];
  const part = (name: string, count: number) =>
    Int32Array.from(
      readDataArray(
        file,
        arraysIn(piece, 'Cells').find((own) => own.attributes.Name === name),
        count,
      ),
    );
  return {
    space: (at) => [at === 'points' ? points : cells],
    geometry(at) {
      const mesh = meshOf(readDataArray(file, arraysIn(piece, 'Points')[0], 3 * points), 3);
      if (cells === 0) return mesh;
      const offsets = part('offsets', cells);
      return {
        ...mesh,
        at,
        cells: { connectivity: part('connectivity', offsets.at(-1)!), offsets, types: part('types', cells) },
      };
    },
  };
}

function gridPiece(file: VtkFile, dataset: Element, piece: Element): Omit<Piece, 'arrays'> {
  const extent = numbersIn(piece.attributes.Extent);
  const counts = [0, 1, 2].map((axis) => extent[2 * axis + 1] - extent[2 * axis] + 1);
  const long = sizeOf(counts) === 1 ? [0] : [2, 1, 0].filter((axis) => counts[axis] !== 1);
  const { Origin, Spacing, Direction } = dataset.attributes;
  const [origin, spacing] = [numbersIn(Origin, '0 0 0'), numbersIn(Spacing, '1 1 1')];
  const isTurned = numbersIn(Direction, '1').some((own, i) => own !== Number(i % 4 === 0));
  const lineOf = (axis: number, at: Place): Axis => {
    const values =
      dataset.name === 'ImageData'
        ? new Float64Array(counts[axis]).map((_, i) => origin[axis] + (extent[2 * axis] + i) * spacing[axis])
        : Float64Array.from(readDataArray(file, arraysIn(piece, 'Coordinates')[axis], counts[axis]));
    return {
      name: 'xyz'[axis],
      values: at === 'points' ? values : values.slice(1).map((end, i) => (values[i] + end) / 2),
    };
  };
  return {
    space: (at) => long.map((axis) => counts[axis] - Number(at === 'cells')),
    geometry: (at) => (isTurned ? undefined : { kind: 'grid', axes: long.map((axis) => lineOf(axis, at)) }),
  };
}

export function pieceOf(file: VtkFile): Piece {
  const [{ name }, { type = '' }] = [file.source, file.root.attributes];
  if (!['UnstructuredGrid', 'ImageData', 'RectilinearGrid'].includes(type)) {
    throw new DataError(
      name,
      `it holds VTK's ${quote(type)}. Save it as .vtu, .vti or .vtr; Merge Blocks in ParaView gives a .vtu.`,
    );
  }
  const [dataset] = childrenOf(file.root, type);
  const [piece, ...more] = childrenOf(dataset, 'Piece');
  if (!piece) throw damaged(name);
  if (more.length > 0) throw new DataError(name, `it has ${more.length + 1} pieces. Merge them into one.`);
  return {
    ...(type === 'UnstructuredGrid' ? meshPiece(file, piece) : gridPiece(file, dataset, piece)),
    arrays: (at) => arraysIn(piece, at === 'points' ? 'PointData' : 'CellData'),
  };
}
