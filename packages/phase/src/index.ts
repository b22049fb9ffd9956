export { SolveError } from '@pnode/ode/float64';
export type { Attractor, Tail } from './basins/attractors.js';
export { basins, planBasins, type BasinOptions, type BasinPlan } from './basins/basins.js';
export type { Basins, PlaneAxis } from './basins/plane.js';
export { kaplanYorke } from './chaos/kaplan-yorke.js';
export { lyapunovSpectrum, type LyapunovOptions, type LyapunovSpectrum } from './chaos/lyapunov.js';
export { pairSeparation, type PairSeparation, type SeparationOptions } from './chaos/pair-separation.js';
export type { Range } from './checks.js';
export { periodDoublings, type Cascade, type DoublingOptions, type PeriodDoubling } from './cycles/period-doublings.js';
export { periodicOrbit, type PeriodicOrbit, type PeriodicOrbitOptions } from './cycles/periodic-orbit.js';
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
export { frequencyResponse, type Response, type ResponseOptions } from './forcing/frequency-response.js';
export { resonancePeak } from './forcing/resonance-peak.js';
export { withForcing, type Forcing } from './forcing/with-forcing.js';
export { errorTerms, type ErrorTerm, type ErrorTermOptions, type ErrorTerms } from './learned/error-terms.js';
export { principalComponents, project, type PrincipalComponents } from './learned/principal-components.js';
export { bifurcationSpread, spreadOf, type Spread } from './learned/spread.js';
export { principalWalks, type Walk, type WalkOptions } from './learned/walks.js';
export { orbitDiagram, type OrbitColumn, type OrbitDiagramOptions } from './motion/orbit-diagram.js';
export { poincareSection, type PoincareOptions } from './motion/poincare.js';
export { powerSpectrum, type PowerSpectrum } from './motion/power-spectrum.js';
export { returnMap, type ReturnMap, type ReturnMapOptions } from './motion/return-map.js';
export { stroboscopicSection, type StroboscopicOptions } from './motion/stroboscopic.js';
export { trajectory, type Samples, type TrajectoryOptions } from './motion/trajectory.js';
export type { Complex } from './numeric/eigenvalues.js';
export type { FlowOptions } from './system/flow.js';
export { leavesSupport, withParameters } from './system/support.js';
export { defineSystem, type Support, type System, type Values } from './system/system.js';
export { defaultSpans, type SpanOptions, type Spans } from './system/time-scale.js';
