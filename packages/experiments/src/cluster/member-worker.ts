import { fitFolderMember, type FolderOptions } from '../fit.js';
import type { Result } from './submission.js';

export interface Member {
  readonly folder: string;
  readonly index: number;
  readonly options: FolderOptions;
}

/** What an ensemble's Slurm tasks run. The node may have many more cores than the task was given. */
export default async function trainMember({ folder, index, options }: Member): Promise<Result<boolean>> {
  const threads = Number(process.env.SLURM_CPUS_PER_TASK);
  return { value: await fitFolderMember(folder, index, { threads, ...options }) };
}
