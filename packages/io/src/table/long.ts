import { interleave } from '../arrays/permute.js';
import { DataError, quoteAll } from '../error.js';
import { meshOf, numberedNodes, type Geometry } from '../geometry.js';
import { letterOf } from '../infer/coordinates.js';
import type { ReadOptions } from '../options.js';
import { unitsOf, type Frame } from '../run.js';
import { noValue, readColumns } from '../series/table.js';
import { sizeOf } from '../shape.js';
import type { Columns } from './columns.js';
import type { Sheet } from './sheet.js';
import { splitUnit, splitUnits } from './titles.js';

type Column = Columns['parameters'][number];

/** Columns that number the places or the times, and so are no state. */
const COUNTER = /^((node|point|cell)([ _]?id)?|id|step)$/i;

const nameOf = ({ title }: Column): string => splitUnit(title)[0];

/** The distinct values in rising order, and the place of each value among them. */
function rank(values: Float64Array): { levels: Float64Array; ranks: Float64Array } {
  const levels = Float64Array.from(new Set(values)).toSorted();
  const places = new Map(Array.from(levels, (level, i) => [level, i]));
  return { levels, ranks: values.map((own) => places.get(own)!) };
}

/**
 * Reads a long table, which has a row for each time and place, in any order. Places that fill a grid make one, and others
 * a mesh, sorted by z, y and x. Undefined unless both times and places recur. `options` give whole titles.
 */
export function readLongTable(
  { rows }: Sheet,
  columns: readonly Column[],
  name: string,
  { time, columns: chosen, points }: ReadOptions,
): { frame: Frame; u: Float64Array } | undefined {
  const titled = (title: string | undefined) => columns.find((own) => own.title === title);
  const clock = titled(time);
  const spare = columns.filter((own) => own !== clock && !chosen?.includes(own.title));
  const coordinates = ['z', 'y', 'x'].flatMap((letter) => spare.find((own) => letterOf(nameOf(own)) === letter) ?? []);
  const states =
    chosen?.flatMap((title) => titled(title) ?? []) ??
    spare.filter((own) => !coordinates.includes(own) && !COUNTER.test(own.title));
  if (!clock || coordinates.length === 0 || states.length < (chosen?.length ?? 1)) return undefined;
  if (2 * new Set(rows.map(({ cells }) => cells[clock.index])).size > rows.length + 1) return undefined;

  const values = readColumns(rows, [clock, ...coordinates, ...states], name);
  const axes = coordinates.map((column) => ({ column, ...rank(values.get(column)!) }));
  const lines = axes.filter(({ levels }) => levels.length > 1);
  // Ranking after each axis keeps the numbers exact.
  const places = lines.reduce(
    (outer, { levels, ranks }) => rank(outer.ranks.map((own, row) => own * levels.length + ranks[row])),
    rank(new Float64Array(rows.length)),
  );
  const [count, { levels: t, ranks: steps }] = [places.levels.length, rank(values.get(clock)!)];
  if (count === 1 || 2 * count > rows.length + 1) return undefined;

  for (const [{ title }, own] of values) {
    const row = own.findIndex(Number.isNaN);
    if (row >= 0) throw noValue(name, rows[row].line, title);
  }
  const where = (row: number) =>
    [clock, ...coordinates.toReversed()].map((own) => `${nameOf(own)} = ${values.get(own)![row]}`);
  const remedy = 'A table with columns of positions needs one row for each time and place.';
  const rowAt = new Map<number, number>();
  for (const [row, { line }] of rows.entries()) {
    const slot = steps[row] * count + places.ranks[row];
    if (rowAt.has(slot)) {
      const earlier = rows[rowAt.get(slot)!].line;
      throw new DataError(name, `lines ${earlier} and ${line} are both for ${where(row).join(', ')}. ${remedy}`);
    }
    rowAt.set(slot, row);
  }
  const order: number[] = [];
  while (rowAt.has(order.length)) order.push(rowAt.get(order.length)!);
  if (order.length < t.length * count) {
    const [step, place] = [Math.floor(order.length / count), order.length % count];
    const lacking = where(places.ranks.indexOf(place)).with(0, where(steps.indexOf(step))[0]);
    throw new DataError(name, `there is no row for ${lacking.join(', ')}. ${remedy}`);
  }
  const gather = (own: readonly Column[], from: readonly number[]) =>
    interleave(
      own.map((column) => ({ values: Float64Array.from(from, (row) => values.get(column)![row]), channels: 1 })),
    ) as Float64Array;

  const unitOf = ({ title }: Column) => {
    const [, unit] = splitUnit(title);
    return unit && { unit };
  };
  const lengths = lines.map(({ levels }) => levels.length);
  const isGrid = sizeOf(lengths) === count;
  const geometry: Geometry = isGrid
    ? {
        kind: 'grid',
        axes: lines.map(({ column, levels }) => ({ name: nameOf(column), values: levels, ...unitOf(column) })),
      }
    : { ...meshOf(gather(coordinates.toReversed(), order.slice(0, count)), axes.length), ...unitOf(coordinates[0]) };
  const labels = splitUnits(states.map(({ title }) => title));
  const placed = quoteAll(coordinates.toReversed().map(nameOf));
  const frame = {
    name,
    mu: {},
    t,
    shape: [t.length, ...(isGrid ? lengths : [count]), states.length],
    channels: labels.map(([own]) => own),
    ...(points === 'none' ? !isGrid && { geometry: numberedNodes(count) } : { geometry }),
    ...unitsOf(splitUnit(clock.title)[1], labels),
    notes: [`The positions of a ${geometry.kind} are taken from ${placed} of ${name}.`],
  };
  return { frame, u: gather(states, order) };
}
