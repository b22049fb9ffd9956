export { tensorBasins, type TensorBasinOptions } from './basins.js';
export type { BatchOptions, TensorSystem } from './batch.js';
export { tensorOrbitDiagram, type TensorOrbitOptions } from './orbit-diagram.js';
