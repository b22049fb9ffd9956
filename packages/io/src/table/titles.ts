import { indexAt, sizeOf } from '../shape.js';

/** `T [K]` or `Time (s)`, but not an index or argument such as `u[0]` or `f(x)`. */
const WITH_UNIT = /^(.*\S)(?:\s?\[([^[\]]*[^\d[\]\s,][^[\]]*)\]|\s\(([^()]+)\))$/;

export function splitUnit(title: string): [name: string, unit?: string] {
  const match = title.length <= 200 ? WITH_UNIT.exec(title) : null;
  return match ? [match[1], (match[2] ?? match[3]).trim()] : [title];
}

/** Each title's name and unit, or the whole titles if only their units tell some apart. */
export function splitUnits(titles: readonly string[]): [name: string, unit?: string][] {
  const split = titles.map(splitUnit);
  return new Set(split.map(([own]) => own)).size === split.length ? split : titles.map((own) => [own]);
}

export const withUnit = (name: string, unit: string | undefined): string => (unit ? `${name} [${unit}]` : name);

/** What a channel's error band is called in tables and VTK files. Readers pass over it. */
export const bandName = (channel: string): string => `band(${channel})`;

export const isBandName = (name: string): boolean => /^band\(.*\)/.test(name);

/** A name for each value of a snapshot: `T@2:5` for the channel T in cell [2, 5], and just `T` if there are no cells. */
export function cellNames(channels: readonly string[], space: readonly number[]): string[] {
  if (space.length === 0) return [...channels];
  const cells = Array.from({ length: sizeOf(space) }, (_, cell) => indexAt(cell, space).join(':'));
  return cells.flatMap((cell) => channels.map((channel) => `${channel}@${cell}`));
}

/** The channels and cells for which `cellNames` gives `names`, if there are any. */
export function parseCellNames(names: readonly string[]): { channels: string[]; space: number[] } | undefined {
  const space = /@(\d+(?::\d+){0,2})$/
    .exec(names.at(-1)!)?.[1]
    .split(':')
    .map((last) => Number(last) + 1);
  if (!space || names.length % sizeOf(space) !== 0) return undefined;
  const channels = names.slice(0, names.length / sizeOf(space)).map((name) => name.slice(0, name.lastIndexOf('@')));
  return cellNames(channels, space).every((name, i) => name === names[i]) ? { channels, space } : undefined;
}

/** A run's channels, under made-up names if it has none. */
export function channelsOf({
  channels,
  shape,
}: {
  readonly channels?: readonly string[];
  readonly shape: readonly number[];
}): readonly string[] {
  const count = shape.at(-1)!;
  return channels ?? Array.from({ length: count }, (_, i) => (count === 1 ? 'u' : `u${i}`));
}
