import { checkOptions, type Device } from '@pnode/engine';
import { scaleParameters, scaleSnapshots, type Surrogate } from '@pnode/model';
import type { FieldFactory } from '@pnode/nets';
import { openDevice } from '@pnode/tensor';
import { trajectoryObjective } from '../objectives/trajectory.js';
import { checkRuns, snapshotOf, type Run } from '../run.js';
import { createTrainer, type Trainer } from '../trainer.js';
import { bendParameters } from './bend.js';
import { fitInitialState, type InitialState } from './initial-state.js';
import { tuned, type Plan, type Recipe } from './recipes.js';
import { scalingsOf, type Scalings } from './scaling.js';
import { splitRuns, type SplitRun } from './split.js';

/** Any part of the recipe's plan may be replaced by giving it here. */
export interface PrepareOptions extends Partial<Omit<Plan, 'field'>> {
  /** Default `tuned`. */
  readonly recipe?: Recipe;
  /** The size of the latent state. Default 5. */
  readonly latent?: number;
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
  /** The surrogate with the best weights so far. Its errors are not measured. */
  surrogate(): Promise<Surrogate>;
}

const PLAN_KEYS = [
  'encoder',
  'decoder',
  'scaling',
  'solver',
  'sampling',
  'misfit',
  'straightness',
  'bend',
  'optimizer',
  'schedule',
  'steps',
  'judgeEvery',
] as const;

export const PREPARE_KEYS = [...PLAN_KEYS, 'recipe', 'latent', 'field', 'device', 'seed'] as const;

function initialStateOf(runs: readonly Run[], { parameters, channels }: Scalings): InitialState | undefined {
  return fitInitialState(
    runs.map(({ mu }) => scaleParameters(parameters, mu)),
    runs.map((run) => scaleSnapshots(channels, snapshotOf(run, 0))),
    runs[0].shape.slice(1),
  );
}

function startAlike(runs: readonly Run[]): boolean {
  const first = Array.from(snapshotOf(runs[0], 0));
  return runs.map((run) => snapshotOf(run, 0)).every((start) => first.every((value, i) => value === start[i]));
}

/** All that `fit` does before its first step: for profiling a step, or for a training loop of one's own. */
export async function prepareFit(given: readonly Run[], options: PrepareOptions = {}): Promise<PreparedFit> {
  checkOptions('prepareFit', options, PREPARE_KEYS);
  const { recipe = tuned, latent = 5, seed = 0, field } = options;
  const runs = splitRuns(checkRuns(given));
  const [training, validation] = ['train', 'val'].map((split) => runs.filter((run) => run.split === split));
  const [times, ...shape] = runs[0].shape;
  const parameters = Object.keys(runs[0].mu).length;
  const survey = {
    shape,
    latent,
    parameters,
    runs: training.length,
    times,
    startAlike: startAlike(training),
    seed,
    field,
  };
  const overrides = PLAN_KEYS.filter((key) => options[key] !== undefined).map((key) => [key, options[key]]);
  const plan: Plan = { ...recipe(survey), ...Object.fromEntries(overrides) };

  const { solver, sampling, misfit, straightness, optimizer, schedule, steps } = plan;
  const scalings = scalingsOf(training, plan.scaling);
  const objective = trajectoryObjective(training, {
    networks: plan,
    latent,
    scalings,
    solver,
    sampling,
    misfit,
    straightness,
    validation,
  });
  const [graphs, initial] = [objective.graphs(), initialStateOf(training, scalings)];
  const device = options.device ?? (await openDevice());
  const trainer = createTrainer(objective, { optimizer, schedule, steps, device, seed });
  const withWeights = async (which: 'best' | 'current'): Promise<Surrogate> => ({
    info: { ...scalings, shape, solver, errors: [] },
    times: Float64Array.from(training[0].t),
    graphs: { ...graphs, initial: initial?.graph },
    weights: new Map([...(await trainer.weights(which)), ...(initial?.weights ?? [])]),
  });
  async function surrogate(): Promise<Surrogate> {
    const best = await withWeights('best');
    return plan.bend ? bendParameters([best, await withWeights('current')], training, validation) : best;
  }
  return { runs, plan, device, trainer, surrogate };
}
