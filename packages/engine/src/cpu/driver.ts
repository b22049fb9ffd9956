import {
  add,
  advance,
  affine,
  clock,
  div,
  INT,
  int,
  less,
  lessEqual,
  load,
  min,
  mul,
  POINTER,
  sub,
  toFloat,
  type Expression,
  type Value,
} from '../kernel/expression.js';
import { routine, type Code, type Routine } from '../kernel/routine.js';
import { kernelText } from '../lower/formula.js';
import { homeOf, type Call, type Operand } from '../lower/kernel.js';
import type { Batch } from './batch.js';
import { costOf, isBatch, tasksOf, type Job, type Phase } from './phases.js';
import type { Plan } from './plan.js';
import { writeProduct } from './product.js';
import { writeSweep } from './sweep.js';
import type { CpuTarget } from './target.js';

/** Tasks `first` to `first + count − 1`, which threads may run in any order. */
export interface TaskRange {
  readonly first: number;
  readonly count: number;
  /** Roughly how many vector operations they take in all. */
  readonly cost: number;
}

/** A plan as code. The last routine, `run(memory, task, thread)`, does one task. */
export interface Library {
  readonly routines: readonly Routine[];
  readonly programs: ReadonlyMap<string, readonly TaskRange[]>;
  /** The calls that a timed library adds up, as nanoseconds and a count each, in the memory after the plan's own. */
  readonly timed: readonly Call[];
}

/** Where the code of a task finds things. */
interface Frame {
  readonly memory: Expression;
  readonly scratch: Expression;
  readonly task: Value;
  readonly firstRow: Value;
  readonly rows: Value;
  readonly tileRows: number;
}

/** Joins runs of phases that have a single task, since nothing in them has to wait. */
function joinSerial(phases: readonly Phase[]): Job[][][] {
  const isSerial = (tasks: readonly Job[][]): boolean => tasks.length === 1 && tasksOf(tasks[0][0]) === 1;
  const joined: Job[][][] = [];
  for (const phase of phases) {
    const [tasks, last] = [phase.map((job) => [job]), joined.at(-1)];
    if (last && isSerial(last) && isSerial(tasks)) last[0].push(...tasks[0]);
    else joined.push(tasks);
  }
  return joined;
}

export function writeLibrary(plan: Plan, target: CpuTarget, withTimes = false): Library {
  const kernels = new Map<string, Routine>();
  const timed: Call[] = [];

  function kernelName({ kernel, operands }: Call): string {
    const text = kernelText(kernel);
    const made =
      kernels.get(text) ??
      routine(`${kernel.family}${kernels.size}`, [INT, ...operands.map(() => POINTER)], (code, [rows, ...pointers]) => {
        if (kernel.family === 'sweep') writeSweep(code, kernel, pointers, rows, target);
        else writeProduct(code, kernel, pointers, target);
      });
    kernels.set(text, made);
    return made.name;
  }

  const pointerTo = ({ buffer, offset, perRow = 0, perTask = 0 }: Operand, frame: Frame): Expression =>
    advance(
      homeOf(buffer).life === 'scratch' ? frame.scratch : frame.memory,
      affine(plan.addressOf(buffer) + offset, [
        [frame.firstRow, perRow],
        [frame.task, perTask],
      ]),
    );

  function writeCalls(code: Code, calls: readonly Call[], frame: Frame): void {
    for (const call of calls) {
      const write = (): void => {
        const started = withTimes ? code.hold(clock()) : undefined;
        code.call(kernelName(call), [frame.rows, ...call.operands.map((operand) => pointerTo(operand, frame))]);
        if (!started) return;
        const slot = code.hold(advance(frame.memory, plan.size + 2 * (timed.push(call) - 1)));
        code.store(slot, 0, add(load(slot, 0), toFloat(sub(clock(), started))));
        code.store(slot, 1, add(load(slot, 1), 1));
      };
      if (call.whenShort) code.when(less(int(frame.rows), frame.tileRows), write);
      else write();
    }
  }

  function writeBatch(code: Code, { rows, tileRows, tasks, begin, enter, pass, leave }: Batch, outer: Frame): void {
    const tiles = Math.ceil(rows / tileRows);
    const firstTile = (task: Value): Value => (tasks === 1 ? Number(task) * tiles : div(mul(int(task), tiles), tasks));
    const task = tasks === 1 ? 0 : outer.task;
    writeCalls(code, begin, outer);
    code.loop(firstTile(task), firstTile(affine(1, [[task, 1]])), (tile) => {
      const firstRow = code.hold(int(affine(0, [[tile, tileRows]])));
      const frame = { ...outer, firstRow, tileRows, rows: code.hold(min(code.hold(sub(rows, firstRow)), tileRows)) };
      writeCalls(code, enter, frame);
      if (pass) {
        code.repeat(() => {
          writeCalls(code, pass.calls, frame);
          return less(0, load(pointerTo(pass.flag, frame)));
        });
      }
      writeCalls(code, leave, frame);
    });
  }

  const jobs: { readonly routine: Routine; readonly first: number }[] = [];
  let taskCount = 0;
  function addJob(sequence: readonly Job[]): void {
    const made = routine(`job${jobs.length}`, [POINTER, POINTER, INT], (code, [memory, scratch, task]) => {
      const frame = { memory, scratch, task, firstRow: 0, rows: 0, tileRows: 0 };
      for (const job of sequence) {
        if (isBatch(job)) writeBatch(code, job, frame);
        else writeCalls(code, job, frame);
      }
    });
    jobs.push({ routine: made, first: taskCount });
    taskCount += tasksOf(sequence[0]);
  }

  const programs = new Map(
    [...plan.programs].map(([name, phases]) => {
      const ranges = joinSerial(phases).map((sequences): TaskRange => {
        const first = taskCount;
        sequences.forEach(addJob);
        return {
          first,
          count: taskCount - first,
          cost: sequences.flat().reduce((sum, job) => sum + costOf(job, target), 0),
        };
      });
      return [name, ranges];
    }),
  );

  const entry = routine('run', [POINTER, INT, INT], (code, [memory, task, thread]) => {
    const scratch = code.hold(advance(memory, affine(plan.scratch.start, [[thread, plan.scratch.size]])));
    const dispatch = (among: typeof jobs): void => {
      if (among.length === 1) code.call(among[0].routine.name, [memory, scratch, sub(task, among[0].first)]);
      if (among.length <= 1) return;
      const half = among.length >> 1;
      code.when(less(task, among[half].first), () => dispatch(among.slice(0, half)));
      code.when(lessEqual(among[half].first, task), () => dispatch(among.slice(half)));
    };
    dispatch(jobs);
  });
  return { routines: [...kernels.values(), ...jobs.map((job) => job.routine), entry], programs, timed };
}
