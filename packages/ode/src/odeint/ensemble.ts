import { SolveStatus } from '@pnode/engine';
import { Runner, type HostArray, type Job } from '@pnode/tensor';
import { diagnose } from './diagnosis.js';
import { errorOf, type TrajectoryError } from './failure.js';
import { march, partOf, slotsOf, type March } from './march.js';
import { segmentRunner, variablesOf, type Plan, type Reversal } from './plan.js';
import { addRows, chunksOf, takeRows, zerosOf } from './rows.js';

/** The solve of a whole batch, on the host. */
export interface Ensemble {
  readonly plan: Plan;
  readonly sources: readonly HostArray[];
  readonly ys: HostArray;
  /** A `TrajectoryStatus` for each row, and the error of the first that failed. */
  readonly status: Int32Array;
  readonly error: TrajectoryError | undefined;
  /** The march of the batch, if it was one chunk and nothing failed: the way back can start from that. */
  readonly whole: March | undefined;
}

/** It is compiled only once something has failed. */
const diagnosisRunner = (plan: Plan): Runner =>
  new Runner(plan.problem.device, `diagnosis ${plan.key}`, () => {
    const { cursor, slots, all } = variablesOf(plan, plan.problem.states);
    return { inputs: all, outputs: [diagnose(plan.system.courseOf(slots), cursor)] };
  });

const columnOf = (array: HostArray, row: number): HostArray['values'] =>
  takeRows(array, 1, { rows: Int32Array.of(row), count: 1, isWhole: false }).values;

/** Solves chunk after chunk. `reversal` is the way back that will be taken, if any, so that it is compiled alongside. */
export function* solveEnsemble(plan: Plan, sources: readonly HostArray[], reversal?: Reversal): Job<Ensemble> {
  const { problem } = plan;
  const { batch, states, clock } = problem;
  const runner = segmentRunner(plan, reversal);
  const isOneChunk = plan.rows === batch;
  const status = new Int32Array(batch);
  const gathered = isOneChunk ? undefined : zerosOf([clock.lists[0].length, batch, states]);
  let error: TrajectoryError | undefined;
  let last!: March;
  for (const chunk of chunksOf(
    status.map((_, row) => row),
    plan.rows,
    batch,
  )) {
    last = yield* march(plan, runner, chunk, slotsOf(plan, sources, chunk), {
      forWayBack: isOneChunk && reversal !== undefined,
    });
    if (gathered) addRows(gathered, 1, chunk, last.ys);
    const failed = partOf(last.end, 'status').findIndex((code: number) => code !== SolveStatus.ok);
    if (failed < 0) continue;
    const [report] = yield* diagnosisRunner(plan).run([...last.end, ...last.slots]);
    status.set(report.values.subarray(0, chunk.count), chunk.rows[0]);
    error ??= errorOf(problem, chunk.rows[failed], columnOf(report, failed), columnOf(last.ys, failed));
  }
  return { plan, sources, ys: gathered ?? last.ys, status, error, whole: isOneChunk && !error ? last : undefined };
}

/** The rows that succeeded. A gradient leaves the others out altogether, so that their NaNs reach nothing. */
export const soundChunks = ({ plan, status }: Ensemble): ReturnType<typeof chunksOf> =>
  chunksOf(
    status.map((_, row) => row).filter((row) => status[row] === SolveStatus.ok),
    plan.rows,
    status.length,
  );
