export * from './device.js';
export { goldenRatio } from './golden.js';
/** Builders of graph nodes, and transformations of graphs. */
export * as graph from './graph/index.js';
export type { LoopResult, LoopStart, Pass, PlainLoop } from './graph/loop.js';
export { ARITY, CONV_FORMS } from './graph/node.js';
export type { ConvForm, Node, NodeOf, Operand, Operation, ScalarFunction } from './graph/node.js';
export { noise, normalNoise, toNormal } from './graph/noise.js';
export { MixedRowsError } from './graph/rows.js';
export { otherAxes, range, sameShape, showShape, sizeOf, stridesOf, type Shape } from './graph/shape.js';
export { showGraph } from './graph/show.js';
export type { View, ViewAxis } from './graph/view.js';
export { compileFloat64, type Float64Program } from './oracle/compile.js';
export { evaluate } from './oracle/evaluate.js';
export { oracleDevice } from './oracle/device.js';
export { checkOptions, checkWhole } from './options.js';
/** The parts of a solve, for code that runs it a segment at a time or differentiates it in another way. */
export * as solver from './solve/index.js';
export { solveGraph, type Solution, type Stepping } from './solve/solve.js';
export { SolveStatus } from './solve/status.js';
export type { Field } from './solve/step.js';
export { withEndStage, type ClosedTableau, type Tableau } from './solve/tableau.js';
export { watch as watchWebgpu, type Watch } from './webgpu/failures.js';
export { wasmDevice } from './cpu/wasm.js';
export { DEVICE_NAMES, openDevice, type DeviceName } from './open.js';
