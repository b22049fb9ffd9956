export { supplyGradients } from '@pnode/tensor';
export * from './float64.js';
export { checkStatus, odeint, tryOdeint, type OdeintResult } from './odeint/odeint.js';
export type { OdeintOptions, TensorField } from './odeint/options.js';
export { TrajectoryError } from './odeint/failure.js';
export type { Times } from './odeint/times.js';
export { SolveStatus } from '@pnode/engine';
