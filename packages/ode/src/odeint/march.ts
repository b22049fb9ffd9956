import { SolveStatus } from '@pnode/engine';
import type { HostArray, Job, Runner } from '@pnode/tensor';
import { Checkpoints } from './checkpoints.js';
import { CURSOR, type Plan } from './plan.js';
import { takeRows, type Chunk } from './rows.js';

/** A cursor on the host, in the order of `CURSOR`. */
export type HostCursor = readonly HostArray[];

/** The solve of one chunk. */
export interface March {
  readonly chunk: Chunk;
  readonly slots: readonly HostArray[];
  /** [times, rows, states]. */
  readonly ys: HostArray;
  readonly end: HostCursor;
  /** Where its segments began. */
  readonly checkpoints: Checkpoints<HostCursor>;
}

export const partOf = (cursor: HostCursor, name: (typeof CURSOR)[number]): HostArray['values'] =>
  cursor[CURSOR.indexOf(name)].values;

/** The values of the slots for a chunk, from those of the problem's sources. */
export const slotsOf = ({ system }: Plan, sources: readonly HostArray[], chunk: Chunk): HostArray[] =>
  system.slots.map(({ source, axis, shape }) =>
    source < 0 ? { shape, values: chunk.rows } : takeRows(sources[source], axis, chunk),
  );

function startOf(y: HostArray, firstSteps: HostArray): HostCursor {
  const [zero, size, status] = [0, firstSteps.values[0], SolveStatus.tooManySteps].map((value) => ({
    shape: [y.shape[0]],
    values: new Float32Array(y.shape[0]).fill(value),
  }));
  size.values.set(firstSteps.values);
  return [y, zero, size, zero, zero, zero, status];
}

interface MarchOptions {
  /** The initial states, if they are not those of the first slot. */
  readonly start?: HostArray;
  /** Whether to take the checkpoints that the way back needs. */
  readonly forWayBack?: boolean;
}

/** Runs segments until no row can go on. */
export function* march(
  plan: Plan,
  runner: Runner,
  chunk: Chunk,
  slots: readonly HostArray[],
  { start = slots[0], forWayBack }: MarchOptions,
): Job<March> {
  const checkpoints = new Checkpoints<HostCursor>();
  let cursor = startOf(start, slots[1]);
  let ys: HostArray | undefined;
  for (;;) {
    if (forWayBack) checkpoints.add(cursor);
    const [own, ...end] = yield* runner.run([...cursor, ...slots]);
    if (ys) fillIn(ys.values, own.values);
    ys ??= own;
    const [status, steps] = [partOf(end, 'status'), partOf(end, 'steps')];
    const canGoOn = (code: number, row: number): boolean => code === SolveStatus.tooManySteps && steps[row] < plan.most;
    if (!status.some(canGoOn)) return { chunk, slots, ys, end, checkpoints };
    cursor = end;
  }
}

/** A segment is NaN at the times that are outside it. */
function fillIn(ys: HostArray['values'], later: HostArray['values']): void {
  for (let i = 0; i < ys.length; i++) if (!Number.isNaN(later[i])) ys[i] = later[i];
}
