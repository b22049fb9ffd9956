export { simulateBatch, type BatchOptions } from './tensor/batch.js';
export { tensorEquation, type TensorRhs } from './tensor/equation.js';
