export type { Assessment, CrossValidation, OutOfFold } from '@pnode/train';
