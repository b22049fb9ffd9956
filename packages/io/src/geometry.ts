// The same shapes as in @pnode/model, on which this package does not depend.

/** The positions along one axis of a grid. They rise or fall, and need not be even. */
export interface Axis {
  readonly name: string;
  readonly values: Float64Array;
  readonly unit?: string;
}

/** Snapshots are [(nz,) (ny,) nx, channels], and `axes` follows that order. */
export interface Grid {
  readonly kind: 'grid';
  readonly axes: readonly Axis[];
}

/** Cells as VTK lists them: cell i has the points `connectivity[offsets[i − 1] ?? 0 .. offsets[i])`. */
export interface Cells {
  readonly connectivity: Int32Array;
  readonly offsets: Int32Array;
  readonly types: Int32Array;
}

/** Snapshots are [points or cells, channels]. Scattered nodes are a mesh without `cells`. */
export interface Mesh {
  readonly kind: 'mesh';
  readonly dimension: 1 | 2 | 3;
  /** [points, dimension], with x first. */
  readonly points: Float64Array;
  readonly cells?: Cells;
  readonly at: 'points' | 'cells';
  readonly unit?: string;
}

/** Where in space the values of a snapshot are. */
export type Geometry = Grid | Mesh;
