import { baseName, findVariable, noSuchArray, pathOf, type Archive, type Variable } from '../arrays/variable.js';
import { DataError, quote } from '../error.js';
import type { ReadOptions } from '../options.js';

/** An archive that is being made into a run. */
export interface Reading {
  readonly archive: Archive;
  readonly options: ReadOptions;
  /** Whether it is read as a time series, of which states are more likely than a field, and coordinates are not sought. */
  readonly series: boolean;
  /** Takes a sentence for each thing that is inferred. */
  readonly notes: string[];
  /** The arrays of a file beside this one. A table gives a single array of its columns. */
  readonly beside: (path: string, gave?: boolean) => Archive | undefined;
}

/** A variable and the file that it is in. */
export interface Found {
  readonly variable: Variable;
  readonly archive: Archive;
}

/** What an option names: an array of the archive, or else a file, in which `usual` picks among several arrays. */
export function findNamed({ archive, beside }: Reading, key: string, usual: (own: Variable) => boolean): Found {
  const own = findVariable(archive, key);
  if (own) return { variable: own, archive };
  const other = beside(key, true);
  if (!other) {
    throw /\.\w+$/.test(key)
      ? new DataError(archive.name, `there is no array or file ${quote(key)}.`)
      : noSuchArray(archive, key);
  }
  const variable = other.variables.length === 1 ? other.variables[0] : other.variables.find(usual);
  if (variable) return { variable, archive: other };
  throw new DataError(
    other.name,
    `it has ${other.variables.length} arrays. Give a file that holds only the one meant.`,
  );
}

/** The archive without the arrays that have a namesake in the chosen state's group: `fine/u` goes with `fine/t`. */
export function withinGroup({ archive, options: { columns = [], time, points } }: Reading): Archive {
  const named = [...columns, time, points].map((key) =>
    archive.variables.find((own) => own.key === pathOf(archive, key ?? '')),
  );
  const group = named[0]?.key.slice(0, named[0].key.lastIndexOf('/') + 1);
  if (!group) return archive;
  const isInside = ({ key }: Variable) => key.startsWith(group);
  const inside = new Set(archive.variables.filter(isInside).map(({ key }) => baseName(key)));
  const variables = archive.variables.filter(
    (own) => isInside(own) || named.includes(own) || !inside.has(baseName(own.key)),
  );
  return { ...archive, variables };
}

/** How notes and messages refer to a variable. */
export const titleOf = ({ format }: Archive, { key }: Variable): string =>
  format === 'npy' ? 'the array' : quote(key);
