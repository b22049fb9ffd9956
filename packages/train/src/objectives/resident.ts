import { goldenRatio, graph, range, sizeOf, type Executable, type Node } from '@pnode/engine';
import { scaleParameters, scaleSnapshots } from '@pnode/model';
import { readerOf, type RunSource } from '../run.js';
import type { Scalings } from '../surrogate/scaling.js';
import { checkRowCount } from './objective.js';

/**
 * Runs on a device, scaled, as a table with a column for each run and the initial snapshots in its first row. A run
 * with fewer snapshots than there are rows repeats some. Runs that do not fit are held a part at a time.
 */
export interface Resident {
  /** [rows, columns, values] and [rows, columns]. */
  readonly u: Node;
  readonly t: Node;
  /** Empty if there are no parameters. */
  readonly mu: readonly Node[];
  /** How many parts it takes to see all the data. */
  readonly parts: number;
  upload(write: Executable['write'], part?: number): void;
}

/** A table that is short of room keeps this many rows, and drops columns. */
const FEWEST_ROWS = 8;
const GOLDEN = 1 / goldenRatio(1);

/** The size of the largest table of `runs` that fits in `bytes`, and never less than two rows of one run. */
export function tableOf(runs: readonly RunSource[], bytes: number): { rows: number; columns: number; parts: number } {
  const longest = runs.reduce((most, { t }) => Math.max(most, t.length), 0);
  const room = Math.floor(bytes / 4 / sizeOf(runs[0].shape.slice(1)));
  const columns = Math.max(1, Math.min(runs.length, Math.floor(room / Math.min(longest, FEWEST_ROWS))));
  const rows = Math.max(2, Math.min(longest, Math.floor(room / columns)));
  return { rows, columns, parts: Math.ceil(((longest - 1) / (rows - 1)) * (runs.length / columns)) };
}

/** The run and the snapshot in each row of one column. Successive parts fall in the gaps that earlier ones left. */
export function columnOf<R extends RunSource>(
  runs: readonly R[],
  { rows, columns }: { readonly rows: number; readonly columns: number },
  column: number,
  part = 0,
): { run: R; moments: number[] } {
  const turn = part * columns + column;
  const run = runs[turn % runs.length];
  const phase = (0.5 + GOLDEN * (Math.floor(turn / runs.length) + (turn % runs.length))) % 1;
  const later = range(rows - 1).map((row) => 1 + Math.floor(((row + phase) * (run.t.length - 1)) / (rows - 1)));
  return { run, moments: [0, ...later] };
}

export function resident(
  runs: readonly RunSource[],
  { parameters, channels, time }: Scalings,
  bytes: number,
): Resident {
  const table = tableOf(runs, bytes);
  const { rows, columns, parts } = table;
  const size = sizeOf(runs[0].shape.slice(1));
  checkRowCount('trajectoryObjective', rows * columns, 'snapshots');
  const [u, t] = [graph.variable([rows, columns, size]), graph.variable([rows, columns])];
  const mu = parameters.length > 0 ? [graph.variable([columns, parameters.length])] : [];
  return {
    u,
    t,
    mu,
    parts,
    upload(write, part) {
      const [clock, scaled] = [new Float32Array(rows * columns), new Float32Array(size)];
      for (const column of range(columns)) {
        const { run, moments } = columnOf(runs, table, column, part);
        const read = readerOf(run);
        for (const own of mu) write(own, scaleParameters(parameters, run.mu), column * parameters.length);
        moments.forEach((n, row) => {
          clock[row * columns + column] = (run.t[n] - run.t[0]) / time.scale;
          write(u, scaleSnapshots(channels, read(n), scaled), (row * columns + column) * size);
        });
      }
      write(t, clock);
    },
  };
}
