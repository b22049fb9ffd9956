import { checkOptions } from '@pnode/engine';

/** A job array that the work waits for. */
export interface QueuedArray {
  /** Slurm's number for it, as `scancel` takes it. */
  readonly job: string;
  /** How many of its tasks have yet to end. */
  readonly tasks: number;
  /** False if an earlier call submitted it. */
  readonly isNew: boolean;
}

export interface SlurmOptions {
  /** Long options for `sbatch`, with or without their dashes, as in `['partition=short', 'time=30']`. */
  readonly sbatch?: readonly string[];
  /** The most tasks in an array. Past it, each task does several pieces. Default 1000, which Slurm allows by default. */
  readonly maxTasks?: number;
  /** The most tasks of an array that run at once. Default: as many as the cluster allows. */
  readonly maxRunning?: number;
  readonly onQueue?: (array: QueuedArray) => void;
}

/** With any of these, the tasks could not find their work, or could not be found again. */
const RESERVED = ['array', 'chdir', 'clusters', 'error', 'job-name', 'output', 'test-only', 'wait', 'wrap'];

/** An entry of `sbatch` as an argument. */
export function sbatchArgument(option: string): string {
  const [, text, name] = /^(?:--)?(([a-z][a-z-]+)(?:=.*)?)$/s.exec(option) ?? [];
  if (name === undefined) {
    throw new TypeError(`The sbatch option "${option}" is not understood. Write its long name, as in partition=short.`);
  }
  // sbatch takes any start of a name for the name.
  if (RESERVED.some((reserved) => reserved.startsWith(name))) {
    throw new TypeError(`The sbatch option "${option}" cannot be passed on: pnode needs its own value. Remove it.`);
  }
  return `--${text}`;
}

export function checkSlurmOptions(options: SlurmOptions): void {
  checkOptions('slurm', options, ['sbatch', 'maxTasks', 'maxRunning', 'onQueue']);
  for (const name of ['maxTasks', 'maxRunning'] as const) {
    const { [name]: count = 1 } = options;
    if (!(Number.isInteger(count) && count > 0)) {
      throw new RangeError(`slurm: ${name} is ${count}; expected a whole number from 1.`);
    }
  }
  for (const option of options.sbatch ?? []) sbatchArgument(option);
}
