import type { Host, Store } from '../host.js';
import { sizeOf } from '../shape.js';
import { bytesOf, decodeItems, newValues, type Values } from './items.js';
import { permute } from './permute.js';
import type { Stream, Variable } from './variable.js';

/** `count` consecutive snapshots, row-major, in memory of their own or in that of `spare`. */
export type Snapshots = (from: number, count: number, spare?: Values) => Values;

/** How many values are handled at once where there is a choice. */
export const BATCH = 2 ** 19;

/** Reads a store in units of `size` values. The result keeps nothing but the store in memory. */
export function storedSnapshots(store: Store, size: number, single: boolean): Snapshots {
  const width = single ? 4 : 8;
  return (from, count, spare) =>
    decodeItems(store.read(from * size * width, count * size * width, spare), `f${width}`, false);
}

/** Copies `tiles` of [rows, times, after] as [times, rows, after]. */
function copyTiles(
  { single, open }: Stream,
  tiles: readonly number[],
  times: number,
  after: number,
  host: Host,
): Snapshots {
  const total = tiles.reduce((sum, rows) => sum + rows * times * after, 0);
  const [store, next] = [host.keep(total * (single ? 4 : 8)), open()];
  for (const rows of tiles) {
    if (rows > 1) store.append(bytesOf(permute(next(rows * times * after), [rows, times, after], [1, 0, 2])));
    else for (let left = times * after; left > 0; left -= BATCH) store.append(bytesOf(next(Math.min(left, BATCH))));
  }
  return storedSnapshots(store, 1, single);
}

/**
 * Gives random access to a variable's snapshots. `order` lists its axes as they are wanted, time first.
 *
 * In storage the values are [before, times, after]. Unless they can be read in place, they are copied once to the
 * host's store in tiles of [times, rows, after], so that the copy is written in order and a snapshot is one piece of
 * each tile.
 */
export function snapshotsOf(variable: Omit<Variable, 'key'>, order: readonly number[], host: Host): Snapshots {
  const { columnMajor, single } = variable;
  const shape = columnMajor ? variable.shape.toReversed() : variable.shape;
  const [time, ...others] = columnMajor ? order.map((axis) => shape.length - 1 - axis) : order;
  const [before, times, after] = [sizeOf(shape.slice(0, time)), shape[time], sizeOf(shape.slice(time + 1))];
  const [size, mostRows] = [before * after, Math.max(1, Math.floor(BATCH / (times * after)))];
  const tiles = Array.from({ length: Math.ceil(before / mostRows) }, (_, i) =>
    Math.min(mostRows, before - i * mostRows),
  );
  const read = before === 1 && variable.read ? variable.read : copyTiles(variable, tiles, times, after, host);

  const gather: Snapshots = (from, count, spare) => {
    if (tiles.length === 1) return read(from * size, count * size, spare);
    const values = newValues(single, count * size);
    for (const [i, rows] of tiles.entries()) {
      const [start, length] = [i * mostRows * after, rows * after];
      const piece = read(start * times + from * length, count * length);
      for (let n = 0; n < count; n++) values.set(piece.subarray(n * length, (n + 1) * length), n * size + start);
    }
    return values;
  };
  const [snapshot, wanted] = [shape.toSpliced(time, 1), [0, ...others.map((axis) => (axis < time ? axis + 1 : axis))]];
  return (from, count, spare) => permute(gather(from, count, spare), [count, ...snapshot], wanted);
}
