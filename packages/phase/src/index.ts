export { kaplanYorke } from './chaos/kaplan-yorke.js';
export { lyapunovSpectrum, type LyapunovOptions, type LyapunovSpectrum } from './chaos/lyapunov.js';
export type { Range } from './checks.js';
export {
  continueEquilibria,
  type Bifurcation,
  type BifurcationDiagram,
  type Branch,
  type ContinuationOptions,
  type Equilibrium,
} from './equilibria/continuation.js';
export type { BifurcationKind } from './equilibria/detect.js';
export { fixedPoints, type FixedPoint } from './equilibria/fixed-points.js';
export type { SearchOptions } from './equilibria/search.js';
export type { FixedPointKind } from './equilibria/stability.js';
export { PhaseError, type PhaseFailure } from './error.js';
export type { Complex } from './numeric/eigenvalues.js';
export type { FlowOptions } from './system/flow.js';
export { leavesSupport } from './system/support.js';
export { defineSystem, type Support, type System, type Values } from './system/system.js';
export type { SpanOptions } from './system/time-scale.js';
