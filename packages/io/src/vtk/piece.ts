import { joinValues } from '../arrays/items.js';
import type { Source } from '../bytes/source.js';
import { damaged, DataError, quote } from '../error.js';
import { meshOf, type Axis, type Geometry, type Mesh } from '../geometry.js';
import { checkUnpacked } from '../limits.js';
import { sizeOf } from '../shape.js';
import { readDataArray } from './data-array.js';
import { childrenOf, type Element, type VtkFile } from './xml.js';

export type Place = Mesh['at'];

type Whole = Pick<Source, 'name' | 'size'>;

const MESH = 'UnstructuredGrid';

/** A grid, or a mesh in any number of pieces. */
export interface Dataset {
  readonly pieces: readonly Piece[];
  /** The axes of space of the values at points or at cells. A grid's flat axes are left out. */
  readonly space: (at: Place) => number[];
  /** Undefined for a grid that is turned. Call it only once values of that size have been read. */
  readonly geometry: (at: Place) => Geometry | undefined;
}

export interface Piece extends Pick<Dataset, 'space'> {
  readonly file: VtkFile;
  readonly element: Element;
  readonly arrays: (at: Place) => Element[];
  readonly grid?: Omit<Dataset, 'pieces'>;
}

const numbersIn = (text: string | undefined, fallback = ''): number[] =>
  (text ?? fallback).trim().split(/\s+/, 10).map(Number);

const arraysIn = (piece: Element, section: string): Element[] => childrenOf(childrenOf(piece, section)[0], 'DataArray');

/** Meshes end to end. A point that several share is kept once for each. */
function meshDataset(pieces: readonly Piece[], whole: Whole): Omit<Dataset, 'pieces'> {
  const total = (at: Place) => pieces.reduce((sum, piece) => sum + piece.space(at)[0], 0);
  return {
    space: (at) => [total(at)],
    geometry(at) {
      checkUnpacked(8 * (3 * total('points') + total('cells')), whole);
      const rows = pieces.map(({ file, element, space }) =>
        readDataArray(file, arraysIn(element, 'Points')[0], 3 * space('points')[0]),
      );
      const mesh = meshOf(joinValues(rows, false), 3);
      if (total('cells') === 0) return mesh;
      let [points, corners] = [0, 0];
      const parts = pieces.map(({ file, element, space }) => {
        const [[cells], arrays, [firstPoint, firstCorner]] = [
          space('cells'),
          arraysIn(element, 'Cells'),
          [points, corners],
        ];
        const read = (name: string, count: number, shift: number) => {
          const array = arrays.find((own) => own.attributes.Name === name);
          return Float64Array.from(cells === 0 ? [] : readDataArray(file, array, count), (own) => own + shift);
        };
        const offsets = read('offsets', cells, firstCorner);
        [points, corners] = [points + space('points')[0], offsets.at(-1) ?? corners];
        checkUnpacked(8 * corners, whole);
        return [read('connectivity', corners - firstCorner, firstPoint), offsets, read('types', cells, 0)];
      });
      const [connectivity, offsets, types] = [0, 1, 2].map((i) =>
        Int32Array.from(
          joinValues(
            parts.map((own) => own[i]),
            false,
          ),
        ),
      );
      return { ...mesh, at, cells: { connectivity, offsets, types } };
    },
  };
}

function gridPiece(file: VtkFile, dataset: Element, piece: Element): Omit<Dataset, 'pieces'> {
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

function piecesOf(file: VtkFile): Piece[] {
  const [{ name }, { type = '' }] = [file.source, file.root.attributes];
  if (![MESH, 'ImageData', 'RectilinearGrid'].includes(type)) {
    throw new DataError(
      name,
      `it holds VTK's ${quote(type)}. Save it as .vtu, .vti or .vtr; Merge Blocks in ParaView gives a .vtu.`,
    );
  }
  const [dataset] = childrenOf(file.root, type);
  const elements = childrenOf(dataset, 'Piece');
  if (elements.length === 0) throw damaged(name);
  return elements.map((element) => {
    const counts = {
      points: Number(element.attributes.NumberOfPoints),
      cells: Number(element.attributes.NumberOfCells ?? 0),
    };
    if (type === MESH && !Object.values(counts).every((own) => Number.isInteger(own) && own >= 0)) throw damaged(name);
    const grid = type === MESH ? undefined : gridPiece(file, dataset, element);
    return {
      file,
      element,
      arrays: (at) => arraysIn(element, at === 'points' ? 'PointData' : 'CellData'),
      space: grid?.space ?? ((at) => [counts[at]]),
      grid,
    };
  });
}

/** The dataset in the files of one time. `whole` names them in messages, and has their size. */
export function datasetOf(files: readonly VtkFile[], whole: Whole): Dataset {
  const all = files.flatMap(piecesOf);
  const { grid } = all.find((piece) => piece.grid) ?? {};
  if (grid && all.length > 1)
    throw new DataError(whole.name, `its grid has ${all.length} pieces. Merge them into one.`);
  // A process that owns nothing writes an empty piece, which may lack the arrays.
  const pieces = all.filter((piece) => piece.space('points')[0] !== 0);
  if (pieces.length === 0) throw new DataError(whole.name, 'it has no points.');
  return { pieces, ...(grid ?? meshDataset(pieces, whole)) };
}
