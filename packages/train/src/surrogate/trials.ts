import type { TrainingRecord } from '@pnode/model';
import type { Dataset } from './dataset.js';
import { DEFAULT_LATENT, planOf, type Resolved } from './prepare.js';
import { runStage, wasCancelled, type StageHooks, type StageResult } from './stage.js';

export interface Choice {
  readonly options: Resolved;
  readonly trials: TrainingRecord['trials'];
  readonly seconds: number;
  /** The trial that was running, if the fit was cancelled. */
  readonly cancelled?: StageResult;
}

const SIZES = [2, 3, 5, 8, 12, 20, 32, 48];
/** A trial is this share of a fit, and says nothing if that is under `FEWEST_STEPS`. */
const [TRIAL_SHARE, FEWEST_STEPS] = [1 / 12, 250];
/** A larger or less convenient model has to bring the validation loss down by this factor. */
const CLEAR_GAIN = 2;

/**
 * Settles by short fits what the options leave open: whether the first latent state is made from the parameters or
 * from the snapshot, and then the latent size, which rises from the default while that clearly helps.
 */
export async function chooseByTrials(dataset: Dataset, given: Resolved, hooks: StageHooks): Promise<Choice> {
  const steps = Math.round(TRIAL_SHARE * planOf(dataset, given).steps);
  const trials: TrainingRecord['trials'][number][] = [];
  if (dataset.validation.length === 0 || steps < FEWEST_STEPS) return { options: given, trials, seconds: 0 };

  let cancelled: StageResult | undefined;
  let seconds = 0;
  const scores = new Map<string, number>();
  async function scoreOf(options: Resolved): Promise<number> {
    const { latent = DEFAULT_LATENT, start } = options;
    const name = ['trial', latent, start].filter(Boolean).join('-');
    if (!scores.has(name) && !cancelled) {
      const stage = { name, label: `trying latent size ${latent}`, options: { ...options, steps }, isTrial: true };
      const result = await runStage(dataset, stage, hooks);
      if (wasCancelled(result)) cancelled = result;
      else seconds += result.ended.seconds;
      scores.set(name, result.ended.bestScore);
    }
    return scores.get(name) ?? Infinity;
  }
  const beats = async (rival: Resolved, holder: Resolved): Promise<boolean> =>
    (await scoreOf(holder)) > CLEAR_GAIN * (await scoreOf(rival));

  let options = given;
  if (dataset.starts === 'unsure' && !given.start && !given.encoder) {
    const [parameters, snapshot] = (['parameters', 'snapshot'] as const).map((start) => ({ ...given, start }));
    options = (await beats(snapshot, parameters)) ? snapshot : parameters;
  }
  // The caller's own encoder and decoder fix the size.
  if (given.latent !== undefined || given.encoder || given.decoder) return { options, trials, seconds, cancelled };
  const tried = async (own: Resolved): Promise<void> =>
    void trials.push({ latent: own.latent ?? DEFAULT_LATENT, score: await scoreOf(own) });
  await tried(options);
  for (const latent of SIZES.filter((size) => size > DEFAULT_LATENT)) {
    await tried({ ...options, latent });
    if (!(await beats({ ...options, latent }, options))) break;
    options = { ...options, latent };
  }
  return { options, trials: cancelled ? [] : trials, seconds, cancelled };
}
