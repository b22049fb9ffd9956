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
  /** The array of a mesh's coordinates, [nodes, dimension], or a file beside this one that holds them. */
  readonly points?: string;
}
