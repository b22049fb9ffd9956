export { predictToFile, predictToFolder } from './predict/runs.js';
export type { PredictFileOptions, PredictFolderOptions, PredictResult } from './predict/runs.js';
export type { TimeSpan } from './predict/session.js';
export { predictTable, type PredictTableOptions, type QuantityTable } from './predict/table.js';
