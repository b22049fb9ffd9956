export { reverseSteps, solveAdjoint, type Adjoint, type Cotangents } from './adjoint.js';
export { entryOf } from '../graph/layout.js';
export { narrowRows, type ByRow } from './narrow.js';
export type { Pacing } from './pace.js';
export type { RosenbrockTableau } from './tableau.js';
export type { GraphMethod } from './scheme.js';
export { advance, cursorAt, mostSteps, type Course, type Cursor, type Segment } from './segment.js';
export { withSensitivity } from './tangent.js';
