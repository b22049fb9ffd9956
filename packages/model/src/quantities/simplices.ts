import { range } from '@pnode/engine';
import type { Cells } from '../geometry.js';

/** Lines, triangles or tetrahedra, as positions among a cell's points. */
type Pieces = readonly (readonly number[])[];

const pieces = (text: string): Pieces => text.split(' ').map((own) => own.split('').map(Number));

const sliding = (count: number, width: number): Pieces =>
  range(Math.max(0, count - width + 1)).map((i) => range(width).map((k) => i + k));

/** How a cell of one of VTK's types is cut up. A quadratic cell lists its corners first, and only those are used. */
function cut(type: number, count: number): Pieces {
  if ([1, 2].includes(type)) return [];
  if ([3, 21].includes(type)) return pieces('01');
  if (type === 4) return sliding(count, 2);
  if ([5, 22, 34].includes(type)) return pieces('012');
  if (type === 6) return sliding(count, 3);
  if (type === 7) return sliding(count - 1, 2).map(([i, j]) => [0, i + 1, j + 1]);
  if (type === 8) return pieces('013 032');
  if ([9, 23, 28].includes(type)) return pieces('012 023');
  if ([10, 24].includes(type)) return pieces('0123');
  if (type === 11) return pieces('0137 0327 0267 0647 0457 0517');
  if ([12, 25, 29].includes(type)) return pieces('0126 0236 0376 0746 0456 0516');
  if ([13, 26].includes(type)) return pieces('0123 1234 2345');
  if ([14, 27].includes(type)) return pieces('0124 0234');
  throw new RangeError(`The mesh has cells of VTK's type ${type}, which cannot be measured. Give indices or weights.`);
}

/** Calls `visit` with the points of each simplex of a mesh's cells. Those of lower dimension mark its boundary, and are left out. */
export function forEachSimplex(
  { connectivity, offsets, types }: Cells,
  visit: (corners: readonly number[], cell: number) => void,
): void {
  const known = new Map<number, Pieces>();
  const cuts = Array.from(types, (type, cell) => {
    const count = offsets[cell] - (offsets[cell - 1] ?? 0);
    const own = known.get(256 * count + type) ?? cut(type, count);
    known.set(256 * count + type, own);
    if (own.some((piece) => Math.max(...piece) >= count))
      throw new RangeError(
        `Cell ${cell} of the mesh has ${count} points, too few for VTK's type ${type}. Give indices or weights.`,
      );
    return own;
  });
  const most = [...known.values()].reduce((size, own) => Math.max(size, own[0]?.length ?? 0), 0);
  cuts.forEach((own, cell) => {
    const first = offsets[cell - 1] ?? 0;
    for (const piece of own)
      if (piece.length === most)
        visit(
          piece.map((i) => connectivity[first + i]),
          cell,
        );
  });
}
