import { checkOptions } from '@pnode/engine';
import type { Values } from '@pnode/fom';
import { relativeError } from '@pnode/model';
import { choose } from '../choose.js';
import { checkOutput } from '../output.js';
import { fitAndSave, resolveChoices, TRAINING_KEYS, type SavedFit, type TrainingOptions } from '../training.js';
import { experiments } from './catalogue.js';
import { simulateExperiment, type Experiment } from './experiment.js';
import { interpolateRuns } from './interpolate.js';

export { experiments, interpolateRuns, simulateExperiment, type Experiment };

/** The lists are in the order of the experiment's test points, and hold relative errors. */
export interface Reproduction extends SavedFit {
  readonly errors: readonly number[];
  /** The paper's NODE for the model `node`, and otherwise its PNODE. */
  readonly published: readonly number[];
  /** Of linear interpolation between the training runs; null where more than one parameter varies. */
  readonly interpolation: readonly (number | null)[];
  readonly points: readonly Values[];
  readonly description: string;
  /** For everything: simulating, compiling, training and measuring. */
  readonly seconds: number;
}

/** Simulates an experiment's runs, fits them with the ordinary `fit`, and saves the model, by default as `<name>.pnode`. */
export async function reproduce(name: string, options: Partial<TrainingOptions> = {}): Promise<Reproduction> {
  checkOptions('reproduce', options, TRAINING_KEYS);
  const started = performance.now();
  const experiment = choose('experiment', experiments, name);
  const { out = `${name}.pnode` } = options;
  const resolved = await resolveChoices(options);
  await checkOutput(out);

  const runs = simulateExperiment(experiment);
  const [training, tests] = ['train', 'test'].map((split) => runs.filter((run) => run.split === split));
  const saved = await fitAndSave(runs, resolved, { ...options, out });
  return {
    errors: saved.runs.filter(({ split }) => split === 'test').map(({ error }) => error),
    published: experiment.published[options.model === 'node' ? 'node' : 'pnode'],
    seconds: (performance.now() - started) / 1000,
    interpolation: tests.map(({ mu, u }) => {
      const estimate = interpolateRuns(training, mu);
      return estimate ? relativeError(estimate, u) : null;
    }),
    points: experiment.test,
    description: experiment.description,
    ...saved,
  };
}
