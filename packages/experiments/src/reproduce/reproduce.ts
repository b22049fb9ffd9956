import { checkOptions } from '@pnode/engine';
import { choose } from '../choose.js';
import { studies } from '../learn/reproduce.js';
import { TRAINING_KEYS } from '../training.js';
import { experiments } from './catalogue.js';
import { reproduceSurrogate, type ReproduceOptions, type Reproduction } from './surrogate.js';

export { reproduceClaims, studies, type ClaimReport, type StudyOptions } from '../learn/reproduce.js';
export type { Claim } from '../learn/studies/claims.js';
export { simulateExperiment, type Experiment } from './experiment.js';
export { interpolateRuns } from './interpolate.js';
export type { LatentFit, LatentSweep } from './latent.js';
export type { Race, Speed } from './speed.js';
export { experiments, type ReproduceOptions, type Reproduction };

/**
 * Simulates an experiment's runs, fits them with the ordinary `fit`, and saves the model, by default as `<name>.pnode`.
 * It then measures the model's errors, speed and conservation, writes a report page beside the model, and draws the
 * figures if asked.
 */
export async function reproduce(name: string, options: ReproduceOptions = {}): Promise<Reproduction> {
  checkOptions('reproduce', options, [...TRAINING_KEYS, 'figures', 'set']);
  const found = choose('experiment', { ...experiments, ...studies }, name);
  if ('problem' in found) return reproduceSurrogate(name, found, options);
  throw new RangeError(`The experiment ${name} measures claims, not errors. Run it with reproduceClaims.`);
}
