import { resolve } from 'node:path';
import { range } from '@pnode/engine';
import { finishedMembers, fitFolder, type FolderFit, type FolderOptions } from '../fit.js';
import { runArray } from './array.js';
import type { Member } from './member-worker.js';
import type { SlurmOptions } from './options.js';
import { checkSlurm, SlurmError } from './slurm.js';

export { SlurmError, type SlurmOptions };

export interface SlurmFitOptions extends Omit<FolderOptions, 'onProgress' | 'signal'> {
  /** Default: the cluster's defaults. */
  readonly slurm?: SlurmOptions;
  /** `queue` says in words what Slurm's tasks are doing. */
  readonly onMember?: (done: number, total: number, queue?: string) => void;
}

/**
 * `fitFolder`, with each member of the ensemble trained by a task of a Slurm job array, on `device` and with `threads`
 * CPUs (default 1). This machine waits, then merges. The same call goes on from an earlier one: it waits for tasks that
 * are still queued, and submits the unfinished members, which start from their checkpoints. Failures are a `SlurmError`.
 */
export async function fitFolderOnSlurm(folder: string, given: SlurmFitOptions): Promise<FolderFit> {
  // The device is the nodes': a login node has no GPU.
  const { slurm = {}, onMember, device, threads, replace, ...choices } = given;
  await checkSlurm(slurm);
  const { out, config } = choices;
  const { members } = await finishedMembers(folder, choices);
  async function unfinished(some: readonly Member[]): Promise<Member[]> {
    if (some.length === 0) return [];
    const { finished } = await finishedMembers(folder, choices);
    return some.filter(({ index }) => !finished.includes(index));
  }

  // Whole paths, so that the same fit is known again however they are spelt.
  const options = { ...choices, device, threads, out: resolve(out), config: config && resolve(config) };
  const all = range(members).map((index) => ({ folder: resolve(folder), index, options }));
  const results = await runArray<Member, boolean>(
    all,
    {
      folder: `${out}.slurm`,
      worker: new URL('member-worker.js', import.meta.url),
      unfinished,
      cpus: threads ?? 1,
      lanes: 1,
      onProgress: onMember,
    },
    slurm,
  );
  const failures = results.flatMap((own, i) => (own && 'failure' in own ? [`Member ${i + 1}: ${own.failure}`] : []));
  if (failures.length > 0) {
    throw new SlurmError(`${failures.length} of ${members} members failed; all progress is kept. ${failures[0]}`);
  }
  // Otherwise this machine would set about training them itself.
  if ((await unfinished(all)).length > 0) {
    throw new SlurmError(`${folder} or the config file changed while the members trained. Run the same command again.`);
  }
  return fitFolder(folder, { ...choices, threads, replace });
}
