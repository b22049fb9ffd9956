import type { QueuedArray, SlurmOptions } from '@pnode/experiments/simulate';
import type { Command } from 'commander';
import { parseCount } from './options.js';
import { note, showCount } from './print.js';

export interface SlurmFlags extends Omit<SlurmOptions, 'onQueue'> {
  readonly slurm?: boolean;
}

/** `pieces` names what the tasks do. */
export const withSlurmOptions = (command: Command, pieces: string): Command =>
  command
    .optionsGroup('On a cluster:')
    .option('--slurm', `run the ${pieces} as a Slurm job array, and wait for it`)
    .option('--sbatch <options...>', 'options for sbatch, such as partition=short time=30')
    .option('--max-tasks <count>', 'the most tasks in the array (default: 1000)', parseCount)
    .option('--max-running <count>', 'the most tasks that run at once', parseCount)
    .optionsGroup('Options:');

function onQueue({ job, tasks, isNew }: QueuedArray): void {
  note(`${isNew ? 'Submitted' : 'Waiting for'} Slurm job ${job}, with ${showCount(tasks, 'task')}.`);
  note(`It goes on after Ctrl-C or a logout, and the same command picks it up. To end it: scancel ${job}`);
}

/** Undefined without `--slurm`. */
export function slurmOptionsOf({ slurm, sbatch, maxTasks, maxRunning }: SlurmFlags): SlurmOptions | undefined {
  if (slurm) return { sbatch, maxTasks, maxRunning, onQueue };
  if ((sbatch ?? maxTasks ?? maxRunning) === undefined) return undefined;
  throw new TypeError('--sbatch, --max-tasks and --max-running belong to a job array. Add --slurm.');
}
