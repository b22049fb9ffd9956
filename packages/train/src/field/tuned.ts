import { checkOptions, checkWhole, sizeOf } from '@pnode/engine';
import { showPercent } from '../percent.js';
import { RunError } from '../run.js';
import { encodeAll, type Coder } from './coders/coder.js';
import type { Context } from './context.js';
import type { Data } from './data.js';
import { horizonOf, startOf } from './judge.js';
import type { FieldRecipe, Learned } from './recipe.js';
import { trackerOf } from './rollouts.js';
import { searchFor, selectCoder } from './select-coder.js';
import { selectField, type FieldSearch } from './select-field.js';
import { countOf, cutAtGaps, holdOut, holdOutEnds, longestOf, sliceOf, type Series } from './series.js';
import { goalFor, tolerated } from './simplest.js';
import { NOISY, QUIET, surveyOf, type Survey } from './survey.js';

export interface TunedFieldOptions extends Pick<FieldSearch, 'formula' | 'hidden'> {
  /** The consecutive samples in a delay embedding, or 1 for none. Default: chosen, and used only for one variable. */
  readonly delays?: number;
}

/** With more columns than this, or a grid, the field lives in a latent space. */
const MOST_PLAIN_STATES = 16;
/** How far a spacing may be from the usual one, as a fraction, in a delay embedding. */
const EVEN = 0.01;

/** More data can make a flexible field unstable. If they raise its score this much, the judged fit stays. */
const REGRESSED = 4;

async function learnIn(series: readonly Series[], coder: Coder | undefined, options: FieldSearch, context: Context) {
  const states = coder ? encodeAll(coder, series) : series;
  const search = { ...options, ...(coder && searchFor(coder)) };
  const chosen = await selectField(coder && !coder.window ? holdOutEnds(states) : holdOut(states), search, context);
  if (chosen.score === Infinity) {
    throw new RunError(
      'Every field that was tried diverges on the held-out data. The columns may not determine the future: ' +
        'add the missing ones, use delays, or sample more often.',
    );
  }
  context.report('fitting to all the data');
  const refitted = await chosen.fit.refit(states, context.seed);
  const fit = chosen.judge.score(refitted.field) < REGRESSED * chosen.score + goalFor(0) ? refitted : chosen.fit;
  const first = sliceOf(states[0], 0, Math.min(states[0].t.length, horizonOf(chosen.survey)));
  return {
    fit,
    coder,
    states,
    start: startOf(trackerOf(fit.field), first, chosen.survey),
    isQuick: !!(fit.polynomial ?? coder?.spectral),
    score: chosen.judge.heldOutError(chosen.fit.field),
  };
}

/** The series in their evenly spaced stretches, and a window that is long enough to show curvature through the noise. */
function embedding({ series, step }: Data, { noise, memory }: Survey, delays?: number) {
  const even = series.flatMap((own) => cutAtGaps(own, (wait) => Math.abs(wait - step) > EVEN * step));
  const window =
    delays ??
    Math.min(Math.max(noise > NOISY ? Math.round(1.5 * memory) : memory, 8), 256, Math.floor(longestOf(even) / 24));
  const usable = even.filter(({ t }) => t.length >= 2 * window);
  return window > 1 && countOf(usable) >= Math.max(countOf(series) / 2, 8 * window)
    ? { series: usable, window }
    : undefined;
}

function notesOn(score: number, { noise }: Survey): string[] {
  const error = Math.sqrt(score);
  return [
    noise > QUIET ? `The noise is about ${showPercent(noise)} of the data's deviation.` : 'The data show no noise.',
    `Short rollouts on a held-out quarter of the data are off by ${showPercent(error)} of the data's deviation.`,
    ...(score > Math.max(4 * goalFor(noise), 0.1 ** 2)
      ? ['That is a poor fit. A variable may be missing, the system may be forced, or the samples too far apart.']
      : []),
  ];
}

/**
 * The default recipe. It estimates the noise, which sets the loss; takes the simplest field whose rollouts on held-out
 * blocks are about as good as any, trying sparse polynomials before networks; and then fits that to all the data.
 * Snapshots on a grid go through a latent space, and one variable through a delay embedding, chosen in the same way.
 */
export function tunedField(options: TunedFieldOptions = {}): FieldRecipe {
  checkOptions('tunedField', options, ['formula', 'hidden', 'delays']);
  const { delays, ...search } = options;
  checkWhole('tunedField', 'delays', delays ?? 1);

  return async (data, latent, context): Promise<Learned> => {
    const { series, shape } = data;
    const [survey, width] = [surveyOf(series), sizeOf(shape)];
    const mustDelay = delays === undefined ? (latent ?? 0) > width : delays > 1;
    const delayed =
      mustDelay || (delays === undefined && width === 1 && !latent) ? embedding(data, survey, delays) : undefined;
    if (mustDelay && !delayed) {
      throw new RunError(
        'A delay embedding needs long stretches of evenly spaced samples. Resample the data, or use fewer delays.',
      );
    }
    const isPlain =
      !mustDelay && (latent ? latent === width : width === 1 || (shape.length === 1 && width <= MOST_PLAIN_STATES));
    // One variable may well be the whole state, and then its own equation is the simplest.
    const alone = isPlain && delayed ? (await selectField(holdOut(series), { quick: true }, context)).score : undefined;

    if (!isPlain || (alone ?? 0) > goalFor(survey.noise)) {
      const [own, window] = [delayed?.series ?? series, delayed?.window];
      const choice = await selectCoder(own, { ...search, shape, latent, window, survey }, context);
      if (alone === undefined || (choice && tolerated(choice.score, survey) < alone)) {
        const coder = await choice?.remake(own);
        if (!choice || !coder)
          throw new RunError(`The data span fewer than ${latent ?? 1} dimensions. Ask for a smaller latent space.`);
        return { ...(await learnIn(own, coder, search, context)), notes: notesOn(choice.score, survey) };
      }
    }
    const { score, ...learned } = await learnIn(series, undefined, search, context);
    return { ...learned, notes: notesOn(score, survey) };
  };
}
