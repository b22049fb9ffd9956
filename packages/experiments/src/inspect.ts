export type { ReadOptions } from '@pnode/io';
