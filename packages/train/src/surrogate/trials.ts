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

const LARGER_SIZES = [8, 12, 20, 32, 48];
const [SLOW_WAVES, ...FAST_WAVES] = [2, 6, 20];
/** A validation loss above this, in standardised units, often means that the runs oscillate too fast to be followed. */
const STUCK = 3e-3;
/** A trial is this share of a fit, and says nothing if that is under `FEWEST_STEPS`. */
const [TRIAL_SHARE, FEWEST_STEPS] = [1 / 12, 250];
/** Short fits are noisy, so a change from the default has to bring the validation loss down by this factor. */
const CLEAR_GAIN = 2;

export const withoutTrials = (options: Resolved): Choice => ({ options, trials: [], seconds: 0 });

/**
 * Settles by short fits on the validation runs what the options leave open: whether the first latent state is made
 * from the parameters or the snapshot, whether to straighten, whether the decoder needs waves, and the latent size, which rises while that helps.
 */
export async function chooseByTrials(dataset: Dataset, given: Resolved, hooks: StageHooks): Promise<Choice> {
  const plan = planOf(dataset, given);
  const steps = Math.round(TRIAL_SHARE * plan.steps);
  if (dataset.validation.length === 0 || steps < FEWEST_STEPS) return withoutTrials(given);

  const results = new Map<string, StageResult>();
  const cancelled = (): StageResult | undefined => [...results.values()].find(wasCancelled);
  async function scoreOf(options: Resolved): Promise<number> {
    const { latent = DEFAULT_LATENT, start, straightness, waves } = options;
    const name = ['trial', latent, start, straightness?.weight === 0 && 'free', waves && `waves-${waves}`]
      .filter(Boolean)
      .join('-');
    const stage = { name, label: `trial at latent size ${latent}`, options: { ...options, steps }, isTrial: true };
    if (!results.has(name) && !cancelled()) results.set(name, await runStage(dataset, stage, hooks));
    return results.get(name)?.ended.bestScore ?? Infinity;
  }

  let options = given;
  async function adopt(change: Partial<Resolved>): Promise<boolean> {
    const isBetter = (await scoreOf(options)) > CLEAR_GAIN * (await scoreOf({ ...options, ...change }));
    if (isBetter) options = { ...options, ...change };
    return isBetter;
  }

  if (dataset.starts === 'unsure' && !given.start && !given.encoder) {
    options = { ...options, start: 'parameters' };
    await adopt({ start: 'snapshot' });
  }
  if (plan.straightness?.weight && !given.straightness) await adopt({ straightness: { weight: 0, points: 0 } });
  if (given.waves === undefined && !given.decoder) {
    // A dense decoder has no convolutions to move a feature with, and its trials are cheap.
    if (dataset.compressed || dataset.training[0].shape.length === 2) await adopt({ waves: SLOW_WAVES });
    for (const waves of FAST_WAVES) if ((await scoreOf(options)) > STUCK) await adopt({ waves });
  }
  const trials: TrainingRecord['trials'][number][] = [];
  // The caller's own encoder and decoder fix the size.
  if (given.latent === undefined && !given.encoder && !given.decoder) {
    trials.push({ latent: DEFAULT_LATENT, score: await scoreOf(options) });
    for (const latent of LARGER_SIZES) {
      trials.push({ latent, score: await scoreOf({ ...options, latent }) });
      if (!(await adopt({ latent }))) break;
    }
  }
  const whole = [...results.values()].filter((result) => !wasCancelled(result));
  const seconds = whole.reduce((sum, { ended }) => sum + ended.seconds, 0);
  return { options, trials: cancelled() ? [] : trials, seconds, cancelled: cancelled() };
}
