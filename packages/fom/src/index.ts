export { backwardEuler, bdf2, euler, heun, rk4, type FixedStepMethod, type Tableau } from '@pnode/ode/float64';
export type { CellValue } from './cell-value.js';
export { conservationError, type Imbalance, type Snapshots } from './conservation/balance.js';
export { godunov } from './conservation/godunov.js';
export { idealGas, type IdealGas } from './conservation/ideal-gas.js';
export { conservationLaw } from './conservation/law.js';
export { roe, type Waves, type WaveSplit } from './conservation/roe.js';
export { rusanov } from './conservation/rusanov.js';
export type { ConservationLaw, End, NumericalFlux } from './conservation/terms.js';
export type {
  Coupling,
  DiscreteSystem,
  Discretisation,
  Equation,
  OwnStep,
  RightHandSide,
  RunContext,
  Values,
} from './equation.js';
export { latinHypercube, parameterGrid, type Span } from './designs.js';
export { geometryOf, type GridGeometry } from './geometry.js';
export type { Axis, AxisDefinition, Grid, Nodes, PerRun } from './grid.js';
export { defineProblem, isProblem } from './problem.js';
export type { Parameter, Problem, ProblemDefinition, StandardSetting, Unknowns, Unphysical } from './problem.js';
export * from './problems/index.js';
export type { Run } from './run.js';
export { planRun, type Plan } from './setup.js';
export { simulate } from './simulate.js';
export { SimulationError } from './simulation-error.js';
export { periodicEquation, type PeriodicEquation } from './spectral/periodic-equation.js';
export type { TimeDefinition } from './time.js';
export { advectionDiffusion } from './transport/advection-diffusion.js';
export type { FieldInTime, SteadyField, Transport, Wall } from './transport/terms.js';
export { vectorField, type VectorField } from './vector-field.js';
