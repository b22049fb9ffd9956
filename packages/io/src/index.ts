export { DataError } from './error.js';
export { LIMITS } from './limits.js';
export { decodeNpy, encodeNpy, type NumericArray } from './numpy/npy.js';
export { decodeNpz, encodeNpz } from './numpy/npz.js';
export { decodeRun, encodeRun } from './numpy/run.js';
export { checkRun, type Run, type Split } from './run.js';
export { decodeParameterTable, type NumberedRow, type ParameterRow } from './table/decode.js';
export { encodeParameterTable } from './table/encode.js';
export { toTextCell } from './table/text-cell.js';
