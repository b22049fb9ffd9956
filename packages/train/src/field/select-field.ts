import type { Shape } from '@pnode/engine';
import type { Multistep } from '@pnode/ode/float64';
import { thinned } from '../samples.js';
import type { Context } from './context.js';
import { unlessTrainingDiverges } from './descend.js';
import type { Fit } from './fields/fit.js';
import { networkFit } from './fields/network.js';
import { librariesFor, polynomialFits, type PolynomialFit } from './fields/polynomial.js';
import { formulaFor } from './fields/residual.js';
import { spectralFit } from './fields/spectral.js';
import { horizonOf, judgeOn, MOST_FITTED_STATES, type Judge } from './judge.js';
import { piecesOf, widthOf, type Series, type Split } from './series.js';
import { EXACT, goalFor, simplest, tolerated, type Scored } from './simplest.js';
import { NOISY, surveyOf, type Survey } from './survey.js';

export interface FieldSearch {
  /** Whether the states are Fourier coefficients. */
  readonly spectral?: boolean;
  /** How many states, at the end, do not act on the field. */
  readonly passive?: number;
  /** Whether to stop at least squares, with no shooting and no network. */
  readonly quick?: boolean;
  readonly formula?: Multistep;
  /** Asks for a network of these widths, and nothing else. */
  readonly hidden?: Shape;
}

export interface Candidate<T extends Fit = Fit> extends Scored {
  readonly fit: T;
}

/** Shooting takes a rollout for each coefficient, so it is kept to small fields and to about this many samples. */
const [MOST_SHOT_TERMS, MOST_SHOT_SAMPLES] = [60, 12_000];
const SHORTLIST = 2;

/** Tries ever higher degrees, until the fit is exact or two in a row have brought nothing. */
function climb<T extends Fit>(
  rungs: readonly (() => Candidate<T>[])[],
  survey: Survey,
  enough: number,
): Candidate<T>[] {
  const found: Candidate<T>[] = [];
  let [best, idle] = [Infinity, 0];
  for (const rung of rungs) {
    found.push(...rung());
    const score = Math.min(...found.map((own) => own.score));
    idle = tolerated(score, survey) < best ? 0 : idle + 1;
    best = score;
    if (best < enough || idle === (best < goalFor(survey.noise) ? 2 : 3)) break;
  }
  return found;
}

/** Finds the simplest field whose rollouts on the held-out series are about as good as any. Its score may be infinite. */
export async function selectField(
  { training, heldOut }: Split,
  search: FieldSearch,
  context: Context,
): Promise<Candidate & { readonly survey: Survey; readonly judge: Judge }> {
  const active = widthOf(training) - (search.passive ?? 0);
  const survey = surveyOf(training, active);
  const { noise } = survey;
  const formula = search.formula ?? formulaFor(training, survey);
  const judge = judgeOn(training, heldOut, survey);
  const scored = <T extends Fit>(fit: T): Candidate<T> => ({ fit, size: fit.size, score: judge.score(fit.field) });
  const cut = (series: readonly Series[]): readonly Series[] =>
    thinned(piecesOf(series, horizonOf(survey)), Math.min(256, Math.ceil(MOST_SHOT_SAMPLES / horizonOf(survey))));
  const shots = { cut, fitsStarts: noise > NOISY };
  const enough = search.quick ? goalFor(noise) / 25 : (10 * EXACT) ** 2;
  // A formula that was asked for is the whole loss.
  const mayShoot = !search.quick && !search.formula && widthOf(training) <= MOST_FITTED_STATES;

  function polynomials(): Candidate<PolynomialFit>[] {
    const found: Candidate<PolynomialFit>[] = [];
    for (const libraries of librariesFor(training, active)) {
      if (found.some(({ score }) => score < enough)) break;
      const rungs = libraries.map((terms) => () => {
        context.report(`fitting polynomials of up to ${terms.length} terms`);
        return polynomialFits(training, terms, formula).map(scored);
      });
      found.push(...climb(rungs, survey, enough));
    }
    const leader = simplest(found, survey);
    if (!mayShoot || leader.score < EXACT ** 2) return found;
    context.report('multiple shooting');
    const affordable = found.filter(({ size }) => size <= MOST_SHOT_TERMS);
    if (noise <= NOISY) {
      // Long steps bias least squares, so a smaller field may only look worse.
      const rivals = affordable.filter(({ size, score }) => size <= leader.size && score < 4 * leader.score);
      return [
        ...found,
        ...thinned(
          rivals.sort((a, b) => a.size - b.size),
          SHORTLIST,
        ).map(({ fit }) => scored(fit.refined(shots))),
      ];
    }
    // Noise misleads least squares as to which terms matter. Shooting with all of them tells better, so its fits come
    // first among equals.
    const [widest] = affordable
      .filter(({ fit, score }) => fit.degree === leader.fit.degree && score < 4 * leader.score)
      .sort((a, b) => b.size - a.size || a.score - b.score);
    const shot = [
      ...(widest?.fit.refined(shots).pruned() ?? []),
      ...(affordable.includes(leader) ? [leader.fit.refined(shots)] : []),
    ].map(scored);
    const isMatched = ({ score }: Scored): boolean => shot.some((own) => own.score <= tolerated(score, survey));
    const preferred = shot.find(({ score }) => score <= tolerated(Math.min(...shot.map((own) => own.score)), survey));
    return preferred ? [preferred, ...found.filter((own) => !isMatched(own))] : found;
  }

  async function networks(hidden: Shape, base?: Fit): Promise<Candidate[]> {
    const plain = scored(await networkFit(training, { hidden, active, formula, survey, base }, context));
    const isWorthShooting = mayShoot && plain.score < Infinity && plain.score > goalFor(noise);
    return isWorthShooting
      ? [plain, scored(await unlessTrainingDiverges(plain.fit.refined(shots), plain.fit))]
      : [plain];
  }

  async function candidates(): Promise<Candidate[]> {
    if (search.hidden) return networks(search.hidden);
    if (search.spectral)
      return climb(
        [1, 2, 3].map((degree) => () => [scored(spectralFit(training, degree, formula))]),
        survey,
        goalFor(noise),
      );
    const found = polynomials();
    if (search.quick || found.some(({ score }) => score <= goalFor(noise))) return found;
    // A high degree would take over just outside the data.
    const base = simplest(
      found.filter(({ fit }) => fit.degree <= 3),
      survey,
    );
    return [
      ...found,
      ...(await networks(
        noise > NOISY ? [16, 16] : [48, 48],
        base.score < Infinity && base.size > 0 ? base.fit : undefined,
      )),
    ];
  }

  const chosen = simplest(await candidates(), survey);
  return { ...chosen, survey, judge };
}
