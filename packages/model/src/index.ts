export { attachmentOf, withAttachment, type Attachment } from './attachment.js';
export { ModelFileError } from './error.js';
export { FORMAT_VERSION } from './container.js';
export type { FieldInfo, Ranged, VectorField } from './field/field.js';
export { MOST_MEMBERS } from './limits.js';
export { MOST_STATES } from './field/file.js';
export type { FieldMember } from './field/member.js';
export { createFieldModel, type FieldModel } from './field/model.js';
export {
  createModel,
  loadModel,
  type Model,
  type ModelOptions,
  type Prediction,
  type PredictOptions,
} from './model.js';
export type { Axis, Cells, Geometry, Grid, Mesh } from './geometry.js';
export { DIVERGED, relativeError, type FitReport, type RunReport, type TrainingRecord } from './report.js';
export type { StoredArray } from './safetensors.js';
export type { GraphFunction } from './stored-graph.js';
export { latentSizeOf, membersOf } from './surrogate.js';
export { scaleParameters, scaleSnapshots } from './scaling.js';
export type { Member, Units } from './surrogate.js';
export { mergeSurrogates } from './ensemble.js';
export { bandGrowth, type BandInfo, type BandWeights } from './band.js';
export { positionOf } from './position.js';
export type { ChannelInfo, ParameterInfo, MeasuredError, Scaling, Surrogate, SurrogateInfo } from './surrogate.js';
export { completeParameters } from './request.js';
export { calibrate, type CalibrateOptions, type Calibration } from './calibrate/calibrate.js';
export type { Estimate } from './calibrate/judge.js';
export type { Observation, ObservedRun } from './calibrate/observations.js';
export { spreadOver } from './spread-over.js';
export { predictQuantities, type QuantityOptions, type QuantityPrediction } from './quantities/predict.js';
export { integral, mean, probe, quantityNamed } from './quantities/quantity.js';
export type { IntegralOptions, Layout, ProbeOptions, Quantity } from './quantities/quantity.js';
