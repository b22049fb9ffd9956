import { checkOptions, type Device } from '@pnode/engine';
import { createModel, relativeError, scaleParameters, scaleSnapshots } from '@pnode/model';
import type { Model, MeasuredError, Surrogate } from '@pnode/model';
import type { FieldFactory } from '@pnode/nets';
import { openDevice } from '@pnode/tensor';
import { trajectoryObjective } from '../objectives/trajectory.js';
import { checkRuns, snapshotOf, type Run } from '../run.js';
import { train, type Progress, type TrainOptions } from '../train.js';
import { createTrainer } from '../trainer.js';
import { fitInitialState, type InitialState } from './initial-state.js';
import { tuned, type Plan, type Recipe } from './recipes.js';
import { scalingsOf, type Scalings } from './scaling.js';
import { splitRuns, type SplitRun } from './split.js';

/** Any part of the recipe's plan may be replaced by giving it here. */
export interface FitOptions extends Partial<Omit<Plan, 'field'>>, Pick<TrainOptions, 'onProgress' | 'signal'> {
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

export interface FittedModel extends Model {
  /** How training ended. `step` is less than `steps` if it was cancelled. */
  readonly training: Progress & { readonly device: string };
}

const PLAN_KEYS = [
  'encoder',
  'decoder',
  'scaling',
  'solver',
  'sampling',
  'misfit',
  'optimizer',
  'schedule',
  'steps',
  'judgeEvery',
] as const;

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

/** Each run's error, from its own initial state. If the model diverges on it, that is the largest number there is. */
async function measure(surrogate: Surrogate, runs: readonly SplitRun[]): Promise<MeasuredError[]> {
  const model = createModel(surrogate);
  const errors: MeasuredError[] = [];
  for (const run of runs) {
    const times = Array.from(run.t, (t) => t - run.t[0] + surrogate.info.time.offset);
    const error = await model.predict(run.mu, { times, initial: snapshotOf(run, 0) }).then(
      ({ u }) => relativeError(u, run.u),
      (cause: unknown) => (cause instanceof RangeError ? Number.MAX_VALUE : Promise.reject(cause)),
    );
    errors.push({ run: run.name, split: run.split, mu: run.mu, error });
  }
  model.dispose();
  return errors;
}

/**
 * Fits a surrogate to simulation runs: an encoder, a latent ODE that sees the parameters, and a decoder, trained
 * together. The weights that do best on the validation runs are kept, and `test` runs are only measured.
 * `model.info.errors` has the error of every run. The runs are not changed.
 */
export async function fit(given: readonly Run[], options: FitOptions = {}): Promise<FittedModel> {
  checkOptions('fit', options, [...PLAN_KEYS, 'recipe', 'latent', 'field', 'device', 'seed', 'onProgress', 'signal']);
  const { recipe = tuned, latent = 5, seed = 0, field, onProgress, signal } = options;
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

  const { solver, sampling, misfit, optimizer, schedule, steps, judgeEvery } = plan;
  const scalings = scalingsOf(training, plan.scaling);
  const objective = trajectoryObjective(training, {
    networks: plan,
    latent,
    scalings,
    solver,
    sampling,
    misfit,
    validation,
  });
  const [graphs, initial] = [objective.graphs(), initialStateOf(training, scalings)];
  const device = options.device ?? (await openDevice());
  const trainer = createTrainer(objective, { optimizer, schedule, steps, device, seed });
  try {
    const progress = await train(trainer, { steps, judgeEvery, onProgress, signal });
    const surrogate: Surrogate = {
      info: { ...scalings, shape, solver, errors: [] },
      times: Float64Array.from(training[0].t),
      graphs: { ...graphs, initial: initial?.graph },
      weights: new Map([...(await trainer.weights('best')), ...(initial?.weights ?? [])]),
    };
    const info = { ...surrogate.info, errors: await measure(surrogate, runs) };
    return { ...createModel({ ...surrogate, info }), training: { ...progress, device: device.name } };
  } finally {
    trainer.dispose();
  }
}
