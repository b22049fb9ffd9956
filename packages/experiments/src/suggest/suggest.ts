export type { Suggestions } from '@pnode/train';
