import { quote, quoteAll } from './error.js';

/** What to take from a data file, where its own names and shapes do not say. */
export interface ReadOptions {
  /** The arrays, or columns of a table, that hold the state. Default: `u`, or all that change with time. */
  readonly columns?: readonly string[];
  /** The array or column of times, or a file beside this one that holds them. Default: `t`, `time` and the like. */
  readonly time?: string;
  /** The time between snapshots, for a file that has no times. Default 1. */
  readonly dt?: number;
  /** Which axis of an array is time, from 0. Default: the one that is as long as the times. */
  readonly timeAxis?: number;
  /** A letter for each axis of the array, such as `xyt`: t for time, x, y and z, n for a mesh's nodes, c for channels. */
  readonly axes?: string;
  /** The array of a mesh's coordinates, [nodes, dimension], or a file beside this one that holds them. `none` reads no coordinates of any kind. */
  readonly points?: string;
}

export const READ_OPTIONS = ['columns', 'time', 'dt', 'timeAxis', 'axes', 'points'] as const;

/** Throws unless `options` are sound, and hold nothing but read options and `more`. */
export function checkReadOptions(caller: string, options: ReadOptions, more: readonly string[] = []): void {
  const known: readonly string[] = [...READ_OPTIONS, ...more];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new TypeError(`${caller}: there is no option ${quote(unknown)}. Use ${known.join(', ')}.`);
  const { columns, dt, axes, timeAxis } = options;
  const refuse = (problem: string) => new RangeError(`${caller}: ${problem}`);
  if (dt !== undefined && !(dt > 0 && dt < Infinity)) throw refuse(`dt is ${dt}; expected a positive number.`);
  if (columns && (columns.length === 0 || new Set(columns).size < columns.length)) {
    throw refuse(`the columns are ${quoteAll(columns)}; expected at least one name, and none twice.`);
  }
  if (axes === undefined) return;
  if (!/^(?=.*t)(?!.*(.).*\1)([txyzc]+|[tnc]+)$/.test(axes)) {
    throw refuse(`axes is ${quote(axes)}; expected t and any of x, y, z and c, or of n and c for a mesh, each once.`);
  }
  if (timeAxis !== undefined && axes[timeAxis] !== 't')
    throw refuse(`axes is "${axes}", but the time axis is given as ${timeAxis}.`);
}
