import { sizeOf } from '@pnode/engine';
import { planRun, type Values } from '@pnode/fom';
import { DIVERGED, loadModel, type Model } from '@pnode/model';
import { fit, paper, type FitOptions } from '@pnode/train';
import { checkFigureFolder, writeFigures } from '../figures.js';
import { checkOutput } from '../output.js';
import { reportPage, saveReport } from '../report.js';
import { resolveChoices, saveFit, type SavedFit, type TrainingOptions } from '../training.js';
import { drawExperiment } from './draw.js';
import { simulateExperiment, type Experiment } from './experiment.js';
import { judge, type Verdict } from './judge.js';
import { planSweep, sweepLatent, type LatentSweep } from './latent.js';
import { paperSection } from './page.js';
import { paperRecipeFor } from './paper-recipe.js';
import { measureSpeed, type Speed } from './speed.js';

export interface ReproduceOptions extends Partial<TrainingOptions> {
  /** A folder for the figures. Default: none are drawn. */
  readonly figures?: string;
  /** Settings of the problem, such as `nx` and `nt`, for a smaller trial. Nothing published applies to it. */
  readonly set?: Values;
}

/** The lists are in the order of the experiment's test points. */
export interface Reproduction extends SavedFit {
  readonly errors: readonly number[];
  /** The paper's NODE for the model `node`, and otherwise its PNODE; null where it gives none. */
  readonly published: readonly (number | null)[];
  /** The errors of linear interpolation between the training runs; null unless exactly one parameter varies. */
  readonly interpolation: readonly (number | null)[];
  /** The largest `conservationError` of each prediction, or null if it is unphysical. Absent without such a law. */
  readonly conservation?: readonly (number | null)[];
  readonly points: readonly Values[];
  /** On the device of the fit, at the first test point where the model does not diverge. */
  readonly speed: Speed | null;
  readonly sweep?: LatentSweep;
  /** The report page, beside the model. */
  readonly page?: string;
  /** The files written. */
  readonly figures: readonly string[];
  readonly description: string;
  readonly caveat?: string;
  /** For everything: simulating, compiling, training and measuring. */
  readonly seconds: number;
}

/** Test runs up to this many values in all go to `fit`, which records their errors in the model file. */
const MOST_HELD_VALUES = 2 ** 23;

function withSettings(experiment: Experiment, set: Values): Experiment {
  if (Object.keys(set).length === 0) return experiment;
  const parameter = Object.keys(set).find((name) => Object.hasOwn(experiment.problem.parameters, name));
  if (parameter !== undefined) {
    const settings = Object.keys(experiment.problem.settings).join(', ');
    throw new RangeError(`"${parameter}" is a parameter, which the experiment chooses. Set only ${settings}.`);
  }
  const caveat = "The settings are not the paper's, so its errors do not apply.";
  return { ...experiment, settings: { ...experiment.settings, ...set }, published: {}, caveat };
}

/** Gives the options of each of `count` fits in turn, so that their progress is reported as one. */
function inTurn({ onProgress, ...options }: FitOptions, count: number): () => FitOptions {
  let started = 0;
  return () => {
    const before = started++;
    return {
      ...options,
      onProgress: (own) => onProgress?.({ ...own, step: before * own.steps + own.step, steps: count * own.steps }),
    };
  };
}

/** Runs an experiment of Lee and Parish, as `reproduce` describes. */
export async function reproduceSurrogate(
  name: string,
  given: Experiment,
  options: ReproduceOptions,
): Promise<Reproduction> {
  const started = performance.now();
  const {
    out = `${name}.pnode`,
    figures: folder,
    set = {},
    model: modelName = 'pnode',
    latent = 5,
    onProgress,
    signal,
  } = options;
  const experiment = withSettings(given, set);
  const { problem, settings, test, sweepsLatent } = experiment;
  const holdsTests = sweepsLatent || test.length * sizeOf(planRun(problem, settings).shape) <= MOST_HELD_VALUES;
  const resolved = await resolveChoices(options);
  const recipe = resolved.recipe === paper ? paperRecipeFor(experiment) : resolved.recipe;
  await checkOutput(out);
  if (folder !== undefined) await checkFigureFolder(folder);

  const runs = simulateExperiment(experiment, holdsTests ? undefined : ['train', 'val']);
  const plan = sweepsLatent ? planSweep(options.model, latent) : undefined;
  const nextFit = inTurn({ ...resolved, recipe, trials: false, onProgress, signal }, plan?.length ?? 1);
  const fitted = await fit(runs, { ...nextFit(), latent });
  const saved = await saveFit(fitted, out);

  const model = (await loadModel(fitted.toBytes(), { device: resolved.device })) as Model;
  const training = runs.filter(({ split }) => split === 'train');
  const label = folder === undefined ? undefined : modelName.toUpperCase();
  const verdicts: Verdict[] = [];
  for (const mu of [...test, ...((label && experiment.alsoDrawn) || [])]) {
    verdicts.push(await judge(experiment, model, training, mu, label));
  }
  const column = <Key extends keyof Verdict>(key: Key): Verdict[Key][] => test.map((_, i) => verdicts[i][key]);
  const errors = column('error');
  const timed = test.find((_, i) => errors[i] < DIVERGED);
  const speed = timed ? await measureSpeed(experiment, model, timed) : null;
  model.dispose();

  const sweep = plan && (await sweepLatent(runs, plan, { model: modelName, latent, errors }, nextFit));
  const pictures = verdicts.map((verdict) => verdict.pictures).filter((own) => own !== undefined);
  const figures =
    folder === undefined ? [] : await writeFigures(folder, name, drawExperiment(experiment, pictures, sweep?.fits));
  const tests = test.map((mu, i) => ({ run: `test-${i}`, split: 'test' as const, mu, error: errors[i] }));
  const outcome = {
    errors,
    published: experiment.published[modelName === 'node' ? 'node' : 'pnode'] ?? test.map(() => null),
    interpolation: column('interpolation'),
    conservation: experiment.conserves ? column('conservation') : undefined,
    points: test,
    speed,
    sweep,
    figures,
    description: experiment.description,
    caveat: experiment.caveat,
  };
  const about = { title: name, summary: `${experiment.description}.`, sections: [paperSection(outcome)] };
  const page = await saveReport(saved.file, await reportPage(fitted, runs, about));
  return {
    ...outcome,
    seconds: (performance.now() - started) / 1000,
    ...saved,
    page,
    runs: [...saved.runs.filter(({ split }) => split !== 'test'), ...tests],
  };
}
