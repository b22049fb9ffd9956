import { checkOptions, range, sizeOf, type Device } from '@pnode/engine';
import { scaleParameters, scaleSnapshots, type Surrogate } from '@pnode/model';
import type { FieldFactory } from '@pnode/nets';
import { openDevice } from '@pnode/tensor';
import { trajectoryObjective } from '../objectives/trajectory.js';
import { snapshotOf, type RunSource } from '../run.js';
import { createTrainer, type Trainer } from '../trainer.js';
import { bendParameters } from './bend.js';
import { datasetOf, type DataOptions, type Dataset } from './dataset.js';
import { fitInitialState, type InitialState } from './initial-state.js';
import { withDecodedStart, withStartTolerance } from './decoded-start.js';
import { checkOptionTypes } from './option-types.js';
import { tuned, type Plan, type Recipe, type Survey } from './recipes.js';
import { channelScalings, longestOf, parameterScalings, timeScaling, type Scalings } from './scaling.js';
import type { SplitRun } from './split.js';

/** Any part of the recipe's plan may be replaced by giving it here. */
export interface PrepareOptions extends Partial<Omit<Plan, 'field' | 'start'>>, DataOptions {
  /** Default `tuned`. */
  readonly recipe?: Recipe;
  /** The size of the latent state. `fit` chooses it by validation; in `prepareFit` the default is 5. */
  readonly latent?: number;
  /** What the first latent state is made from. Default: the parameters, if they determine the initial state. */
  readonly start?: 'parameters' | 'snapshot';
  /** The frequency of sines of the latent state that the decoder sees, or 0 for none. `fit` chooses it by validation. */
  readonly waves?: number;
  /** Makes the latent vector field, as `nodeField`, `pnodeField` and `affineField` do. */
  readonly field?: FieldFactory;
  /** Default: the fastest that is present. */
  readonly device?: Device;
  /** The same seed, device and thread count give the same model. Default 0. */
  readonly seed?: number;
}

/** A fit that is compiled and has taken no step. The caller disposes of the trainer. */
export interface PreparedFit {
  readonly runs: readonly SplitRun[];
  readonly plan: Plan;
  readonly device: Device;
  readonly trainer: Trainer;
  /** The surrogate with the best weights so far, quickly and as they are. */
  draft(): Promise<Surrogate>;
  /** The same, finished with the help of the validation runs. Its errors are not measured. */
  surrogate(): Promise<Surrogate>;
}

export const DEFAULT_LATENT = 5;

const PLAN_KEYS = [
  'encoder',
  'decoder',
  'scaling',
  'solver',
  'sampling',
  'misfit',
  'straightness',
  'consistency',
  'bend',
  'optimizer',
  'schedule',
  'steps',
  'judgeEvery',
] as const;

export const PREPARE_KEYS = [
  ...PLAN_KEYS,
  'recipe',
  'latent',
  'start',
  'waves',
  'field',
  'device',
  'seed',
  'log',
  'modes',
  'memory',
] as const;

export type Resolved = PrepareOptions & { readonly device: Device };

/** Opens the device and reads the runs. */
export async function resolveFit(given: readonly RunSource[], options: PrepareOptions): Promise<[Dataset, Resolved]> {
  const { log, memory, scaling, encoder, decoder, misfit } = options;
  const device = options.device ?? (await openDevice());
  // The caller's own networks and losses are written for snapshots.
  const modes = options.modes ?? (encoder || decoder || misfit ? 0 : undefined);
  return [await datasetOf(given, { log, memory, modes, device, channels: scaling?.channels }), { ...options, device }];
}

export function planOf({ training, starts, compressed }: Dataset, options: PrepareOptions): Plan {
  const { recipe = tuned, latent = DEFAULT_LATENT, seed = 0, field, encoder, waves } = options;
  const levels = Object.keys(training[0].mu).map((name) => new Set(training.map(({ mu }) => mu[name])).size);
  const start =
    options.start ?? (!encoder && (starts === 'shared' || starts === 'determined') ? 'parameters' : 'snapshot');
  const survey: Survey = {
    shape: (compressed?.training ?? training)[0].shape.slice(1),
    latent,
    parameters: levels.length,
    varied: levels.filter((count) => count > 1).length,
    runs: training.length,
    times: training.reduce((most, { t }) => Math.max(most, t.length), 0),
    startAlike: starts === 'shared',
    startFollows: start === 'parameters',
    seed,
    waves,
    field,
  };
  const overrides = PLAN_KEYS.filter((key) => options[key] !== undefined).map((key) => [key, options[key]]);
  return { ...recipe(survey), ...Object.fromEntries(overrides) };
}

function initialStateOf(
  { training, starts, memory }: Dataset,
  { parameters, channels }: Scalings,
): InitialState | undefined {
  const shape = training[0].shape.slice(1);
  const runs = starts === 'shared' ? training.slice(0, 1) : training;
  if (runs.length > 1 && 12 * runs.length * sizeOf(shape) > memory) return undefined;
  return fitInitialState(
    runs.map(({ mu }) => scaleParameters(parameters, mu)),
    runs.map((run) => scaleSnapshots(channels, snapshotOf(run, 0))),
    shape,
  );
}

/** Compiles one set of networks for a dataset. */
export function prepareOn(dataset: Dataset, options: Resolved): PreparedFit {
  const { runs, training, validation, summaries, compressed, memory } = dataset;
  const { latent = DEFAULT_LATENT, seed = 0, device } = options;
  const plan = planOf(dataset, options);
  const { solver, sampling, misfit, straightness, consistency, optimizer, schedule, steps } = plan;
  const scalings: Scalings = {
    parameters: parameterScalings(training, plan.scaling.parameterReach, options.log),
    channels:
      compressed?.channels ??
      channelScalings(
        training,
        training.map((run) => summaries.get(run)!),
        plan.scaling.channels,
      ),
    time: timeScaling(training),
  };
  const asTheyAre = compressed && range(compressed.modes.rank).map((i) => ({ name: `mode ${i}`, offset: 0, scale: 1 }));
  const objective = trajectoryObjective(compressed?.training ?? training, {
    networks: plan,
    latent,
    scalings: { ...scalings, channels: asTheyAre ?? scalings.channels },
    validation: compressed?.validation ?? validation,
    solver,
    sampling,
    misfit,
    straightness,
    consistency,
    memory,
  });
  const graphs = compressed ? compressed.modes.widen(objective.graphs()) : objective.graphs();
  const initial = initialStateOf(dataset, scalings);
  const trainer = createTrainer(objective, { optimizer, schedule, steps, device, seed });
  const [{ shape, geometry }] = training;

  async function withWeights(which: 'best' | 'current'): Promise<Surrogate> {
    const own: Surrogate = {
      info: { ...scalings, shape: shape.slice(1), solver, errors: [], ...(geometry && { geometry }) },
      times: Float64Array.from(longestOf(training).t),
      graphs: { ...graphs, initial: initial?.graph },
      weights: new Map([
        ...(await trainer.weights(which)),
        ...(compressed?.modes.weights ?? []),
        ...(initial?.weights ?? []),
      ]),
    };
    return plan.start && !initial ? withDecodedStart(own) : own;
  }
  async function surrogate(): Promise<Surrogate> {
    const best = await withWeights('best');
    const bent = plan.bend ? await bendParameters([best, await withWeights('current')], training, validation) : best;
    return initial ? bent : withStartTolerance(bent, [...training, ...validation]);
  }
  return { runs, plan, device, trainer, draft: () => withWeights('best'), surrogate };
}

/** All that `fit` does before its first step: for profiling a step, or for a training loop of one's own. */
export async function prepareFit(given: readonly RunSource[], options: PrepareOptions = {}): Promise<PreparedFit> {
  checkOptions('prepareFit', options, PREPARE_KEYS);
  checkOptionTypes(options);
  return prepareOn(...(await resolveFit(given, options)));
}
