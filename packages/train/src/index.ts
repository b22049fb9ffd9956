export { multistepObjective, type MultistepOptions } from './objectives/multistep.js';
export type { Draw, Objective, Trainable } from './objectives/objective.js';
export { meanSquaredError, trajectoryObjective } from './objectives/trajectory.js';
export type { Misfit, Sampling, TrajectoryObjective, TrajectoryOptions } from './objectives/trajectory.js';
export { adam, adamax, type AdamOptions } from './optimizers/adam.js';
export type { Optimizer, Update } from './optimizers/optimizer.js';
export { soap, type SoapOptions } from './optimizers/soap.js';
export { RunError, snapshotOf, type Run, type RunSource, type StoredRun } from './run.js';
export type { Units } from '@pnode/model';
export { constantRate, cosineDecay, exponentialDecay, linearDecay, type Schedule } from './schedules.js';
export type { CheckpointStore } from './surrogate/checkpoint.js';
export { checkFitOptions, fit, fitMember, hasMember, type FitOptions, type FittedModel } from './surrogate/fit.js';
export type { FitProgress } from './surrogate/stage.js';
export { prepareFit, type PreparedFit, type PrepareOptions } from './surrogate/prepare.js';
export { paper, recipes, tuned, type Plan, type Recipe, type Survey } from './surrogate/recipes.js';
export { scalingsOf, type ScalingOptions, type Scalings } from './surrogate/scaling.js';
export { DivergedError, train, type Progress, type TrainOptions } from './train.js';
export { createTrainer, type Report, type Trainer, type TrainerOptions } from './trainer.js';
export { learn, type LearnOptions, type LearnProgress } from './field/learn.js';
export { paperField, type PaperFieldOptions } from './field/paper.js';
export type { FieldRecipe } from './field/recipe.js';
export { tunedField, type TunedFieldOptions } from './field/tuned.js';
export {
  denoisingObjective,
  latentObjective,
  type DenoisingOptions,
  type LatentOptions,
} from './objectives/autoencoder.js';
export { shootingObjective, type ShootingOptions } from './objectives/shooting.js';
export { weakForm } from './objectives/weak-form.js';
export { podOf, type Pod, type PodOptions } from './pod.js';
export { errorOn, overall, replay } from './surrogate/errors.js';
export { assess, type Assessment, type AssessOptions } from './trust/assess.js';
export { baselineErrors, type BaselineErrors, type BaselineOptions } from './trust/baselines.js';
export { crossValidate, type CrossValidation, type OutOfFold } from './trust/cross-validate.js';
export { spreadRuns, type DesignOptions } from './trust/design.js';
export { linearWeights } from './trust/linear-weights.js';
export { suggestRuns, type Suggestions, type SuggestOptions } from './trust/suggest.js';
