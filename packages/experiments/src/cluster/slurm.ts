import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { checkSlurmOptions, type SlurmOptions } from './options.js';

/** Slurm is missing, refused the work, or does not answer. */
export class SlurmError extends Error {
  override readonly name = 'SlurmError';
}

/** A task of an array, as the queue shows it. */
export interface QueuedTask {
  /** The array's name and number. */
  readonly name: string;
  readonly job: string;
  readonly index: number;
  readonly state: string;
  /** Why it is pending. */
  readonly reason: string;
}

const ENDED = /^(BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|REVOKED|TIMEOUT)$/;

export const isLive = ({ state }: QueuedTask): boolean => !ENDED.test(state);

/** Runs one of Slurm's commands, with no shell, and gives its output. */
async function call(command: string, args: readonly string[], remedy: string): Promise<string> {
  // These would filter the queue, and a task that is not listed counts as ended.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SQUEUE_')));
  try {
    return (await promisify(execFile)(command, args, { env, maxBuffer: Infinity })).stdout;
  } catch (cause) {
    const { code, stderr, message } = cause as NodeJS.ErrnoException & { stderr?: string };
    const said = (stderr?.trim() || message).replaceAll(`${command}: error: `, '').replaceAll('\n', '; ');
    throw new SlurmError(
      code === 'ENOENT'
        ? `Slurm's ${command} is not on the PATH. Run this on a cluster's login node, or leave out --slurm.`
        : `${command} failed: ${said.replace(/\.$/, '')}. ${remedy}`,
      { cause },
    );
  }
}

/** Throws, before anything is written, if the options are wrong or there is no Slurm. */
export async function checkSlurm(options: SlurmOptions): Promise<void> {
  checkSlurmOptions(options);
  await call('sbatch', ['--version'], "Check this machine's Slurm, or leave out --slurm.");
}

/** Submits a job, and gives its number. */
export async function sbatch(args: readonly string[]): Promise<string> {
  const remedy = 'Check --sbatch, and lower --max-tasks if the cluster limits arrays or jobs.';
  const printed = await call('sbatch', ['--parsable', ...args], remedy);
  // A site's wrapper may print before the number, and the cluster's name may follow it.
  return printed.trim().split('\n').at(-1)!.split(';')[0];
}

/** The tasks of the arrays with these names. Slurm forgets one some minutes after it ends. */
export async function squeue(names: readonly string[]): Promise<QueuedTask[]> {
  if (names.length === 0) return [];
  const args = ['--me', '--all', '--array', '--states=all', `--name=${names.join()}`, '--noheader'];
  const remedy = 'Tasks that are queued go on. Run the same command again when Slurm answers.';
  const printed = await call('squeue', [...args, '--format=%j|%F|%K|%T|%r'], remedy);
  return printed
    .split('\n')
    .map((line) => line.split('|'))
    .filter(([name]) => names.includes(name))
    .map(([name, job, index, state, reason]) => ({ name, job, index: Number(index), state, reason }));
}
