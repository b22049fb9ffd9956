import type { Run } from '@pnode/io';
import type { DataSummary } from '../protocol.js';

/** Runs that are ready to train on. They never leave the worker. */
export interface Data extends Pick<DataSummary, 'kind' | 'name' | 'notes'> {
  readonly runs: readonly (Run & { readonly name: string })[];
}
