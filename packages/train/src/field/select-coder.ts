import { range, type Shape } from '@pnode/engine';
import { thinned } from '../samples.js';
import { squaredDistance } from '../vectors.js';
import { autoencoderCoder } from './coders/autoencoder.js';
import { encodeAll, latentSize, type Coder } from './coders/coder.js';
import { delayFamily } from './coders/delays.js';
import { principalFamily } from './coders/principal.js';
import { fourierFamily, frameFamily, levelOf } from './coders/waves.js';
import type { Context } from './context.js';
import { compiled } from './functions.js';
import { horizonOf, longPieces, startOf } from './judge.js';
import { trackerOf } from './rollouts.js';
import { selectField, type FieldSearch } from './select-field.js';
import { holdOut, holdOutEnds, piecesOf, rowOf, sliceOf, widthOf, type Series } from './series.js';
import { goalFor, simplest, tolerated, type Scored } from './simplest.js';
import { NOISY, type Survey } from './survey.js';

/** Coders of one kind, of any size, for the series that it is given. Of those of one size, only the decoders differ. */
type Family = (series: readonly Series[]) => (size: number) => Coder[];

export interface CoderSearch extends Pick<FieldSearch, 'formula' | 'hidden'> {
  /** Of one snapshot. */
  readonly shape: Shape;
  /** Default: the smallest that does well. */
  readonly latent?: number;
  /** The samples in a delay embedding, if there is to be one. */
  readonly window?: number;
  /** Of the snapshots. */
  readonly survey: Survey;
}

export interface CoderChoice extends Scored {
  /** The same kind of coder, made from other series. */
  readonly remake: (series: readonly Series[]) => Coder | undefined | Promise<Coder>;
}

const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40];
const DELAY_SIZES = [2, 3, 4, 5, 6];
/** The values that are decoded to score one rollout, roughly. */
const COMPARED = 2 ** 14;

/** Drift over a whole run counts too, unless it is above this: then the run is chaotic, and drift says nothing. */
const FORECASTABLE = 0.2;

export const searchFor = ({ spectral, turns }: Coder): FieldSearch => ({ spectral, passive: turns ? 1 : 0 });

/** The mean squared distance between the snapshots of pieces and the decoded `pathOf` of their latent series. */
function observedError(
  coder: Coder,
  pieces: readonly Series[],
  pathOf: (latent: Series) => Float64Array | undefined,
): number {
  const [decode, size] = [compiled(coder.decoder), latentSize(coder)];
  let [sum, count] = [0, 0];
  for (const piece of pieces) {
    for (const latent of encodeAll(coder, [piece])) {
      const path = pathOf(latent);
      if (!path) return Infinity;
      for (const n of thinned(range(latent.t.length), Math.max(8, Math.floor(COMPARED / piece.shape[1])))) {
        sum += squaredDistance(decode(path.subarray(n * size, (n + 1) * size)), rowOf(piece, n));
        count += piece.shape[1];
      }
    }
  }
  return count > 0 ? sum / count : Infinity;
}

/** The families to try, each with its sizes. Fourier modes come first, as they have nothing to fit, and so to overfit. */
function familiesFor(series: readonly Series[], { shape, latent, window }: CoderSearch): [Family, readonly number[]][] {
  const sizes = latent ? [latent] : SIZES;
  if (window) return [[(own) => delayFamily(own, window), latent ? sizes : DELAY_SIZES]];
  if (shape.length !== 2 || shape[1] !== 1 || shape[0] < 8) return [[principalFamily, sizes]];
  // One channel on a line may be periodic. If it is not, these two do badly on the held-out rollouts.
  const extra = levelOf(series).deviation > 1e-3 ? 1 : 0;
  const pairs = latent ? sizes : sizes.filter((size) => size % 2 === 0).map((size) => size + extra);
  return [
    [fourierFamily, pairs],
    [frameFamily, sizes],
    [principalFamily, sizes],
  ];
}

/**
 * Finds the first kind of latent space, at its smallest, in which held-out rollouts meet the goal; or else about the
 * best there is. The error of reconstruction bounds that of a rollout from below, so most candidates need no field.
 */
export async function selectCoder(
  series: readonly Series[],
  search: CoderSearch,
  context: Context,
): Promise<CoderChoice | undefined> {
  const { survey, formula, hidden, window = 1 } = search;
  const { training, heldOut } = window > 1 ? holdOut(series, 2 * window) : holdOutEnds(series);
  const [goal, length] = [goalFor(survey.noise), horizonOf(survey) + window];
  const pieces = thinned(piecesOf(heldOut, length, length / 2), 16);

  async function score(coder: Coder, quick: boolean): Promise<number> {
    context.report(`trying ${coder.description}`);
    const split = { training: encodeAll(coder, training), heldOut: encodeAll(coder, heldOut) };
    const options = { ...searchFor(coder), formula, quick, hidden: quick ? undefined : hidden };
    const { fit, score: own, survey: latent } = await selectField(split, options, context);
    const track = trackerOf(fit.field);
    if (own === Infinity) return own;
    const follow = (piece: Series) =>
      track(piece, startOf(track, sliceOf(piece, 0, Math.min(piece.t.length, length)), latent));
    const [short, long] = [pieces, longPieces(series, survey)].map((some) => observedError(coder, some, follow));
    return survey.noise < NOISY && long < FORECASTABLE ** 2 ? Math.max(short, long / 2) : short;
  }

  /** Of each size, the variant with the simplest decoder that does well, and its error of reconstruction. */
  function candidatesOf(family: Family, sizes: readonly number[]) {
    const make = family(training);
    return sizes.flatMap((size) => {
      const variants = make(size).map((coder, i) => ({
        coder,
        size: i + 1,
        score: observedError(coder, pieces, ({ u }) => u),
      }));
      if (variants.length === 0) return [];
      const { coder, size: variant, score: floor } = simplest(variants, survey);
      return [{ coder, size, floor, remake: (others: readonly Series[]) => family(others)(size).at(variant - 1) }];
    });
  }

  const tried: CoderChoice[] = [];
  const best = (): number => Math.min(...tried.map((own) => own.score));
  async function tryEach(candidates: ReturnType<typeof candidatesOf>): Promise<void> {
    for (const { coder, size, floor, remake } of candidates) {
      if (best() > goal && tolerated(floor, survey) < best())
        tried.push({ size, remake, score: await score(coder, true) });
    }
  }

  const unpromising: ReturnType<typeof candidatesOf> = [];
  for (const [family, sizes] of familiesFor(training, search)) {
    const candidates = best() > goal ? candidatesOf(family, sizes) : [];
    await tryEach(candidates.filter(({ floor }) => floor <= goal));
    unpromising.push(...candidates.filter(({ floor }) => floor > goal));
  }
  await tryEach(unpromising.sort((a, b) => a.size - b.size));
  if (tried.length === 0) return undefined;
  const { size } = simplest(tried, survey);
  if (best() > goal && window === 1 && size < widthOf(training) && (search.latent || size <= 8)) {
    const remake = (others: readonly Series[]): Promise<Coder> => autoencoderCoder(others, size, context);
    // The half makes it the less simple of two with the same size.
    tried.push({ size: size + 0.5, remake, score: await score(await remake(training), false) });
  }
  return tried.find((own) => own.score <= goal) ?? simplest(tried, survey);
}
