import { noise, range } from '@pnode/engine';
import type { Run } from '../run.js';
import { median, thinned } from '../samples.js';

/** Samples with no gap, flattened to [times, width]. `mu` holds the parameters that vary, scaled and in order. */
export interface Series extends Run {
  readonly t: Float64Array;
  readonly u: Float64Array;
}

export const widthOf = (series: readonly Series[]): number => series[0].shape[1];
export const countOf = (series: readonly Series[]): number => series.reduce((sum, { t }) => sum + t.length, 0);
export const longestOf = (series: readonly Series[]): number =>
  series.reduce((most, { t }) => Math.max(most, t.length), 0);
export const parametersOf = (series: readonly Series[]): number => Object.keys(series[0].mu).length;

/** Sample `n`, and the `count − 1` after it, without a copy. */
export const rowOf = ({ u, shape: [, width] }: Series, n: number, count = 1): Float64Array =>
  u.subarray(n * width, (n + count) * width);

export const sliceOf = (series: Series, from: number, to: number): Series => ({
  mu: series.mu,
  t: series.t.subarray(from, to),
  u: rowOf(series, from, to - from),
  shape: [to - from, series.shape[1]],
});

/** At most `most` places, evenly spread over all the series, at which `span` more samples follow. */
export const placesOf = (
  series: readonly Series[],
  span: number,
  most: number,
): readonly { own: Series; n: number }[] =>
  thinned(
    series.flatMap((own) => range(Math.max(0, own.t.length - span)).map((n) => ({ own, n }))),
    most,
  );

/** At most `most` samples, evenly spread over all the series. */
export const rowsOf = (series: readonly Series[], most = Infinity): readonly Float64Array[] =>
  placesOf(series, 0, most).map(({ own, n }) => rowOf(own, n));

/** The usual time between samples. */
export const stepOf = (runs: readonly Run[]): number =>
  median(runs.flatMap(({ t }) => range(t.length - 1).map((i) => t[i + 1] - t[i])));

/** Cuts a series wherever `isGap` says so of the time between two samples. Lone samples are dropped. */
export function cutAtGaps(series: Series, isGap: (spacing: number) => boolean): Series[] {
  const { t } = series;
  const cuts = range(t.length + 1).filter((i) => i === 0 || i === t.length || isGap(t[i] - t[i - 1]));
  return cuts.slice(1).flatMap((to, i) => (to - cuts[i] > 1 ? [sliceOf(series, cuts[i], to)] : []));
}

/** Pieces of `length` samples, or a whole series where that is shorter, which begin at most `stride` apart. */
export const piecesOf = (series: readonly Series[], length: number, stride = length): Series[] =>
  series.flatMap((own) => {
    const spare = Math.max(0, own.t.length - length);
    const gaps = Math.ceil(spare / stride);
    const starts = range(gaps + 1).map((i) => Math.round((i * spare) / (gaps || 1)));
    return starts.map((from) => sliceOf(own, from, Math.min(own.t.length, from + length)));
  });

const SHORTEST_BLOCK = 6;

interface Block {
  readonly own: Series;
  readonly from: number;
  readonly to: number;
}

/** About `count` blocks that do not overlap, or whole series where those are shorter. */
function blocksOf(series: readonly Series[], count: number, shortest: number): Block[] {
  const length = Math.max(shortest, countOf(series) / count);
  return series.flatMap((own) => {
    const parts = Math.max(1, Math.floor(own.t.length / length + 1e-9));
    const edge = (i: number): number => Math.round((i * own.t.length) / parts);
    return range(parts).map((i) => ({ own, from: edge(i), to: edge(i + 1) }));
  });
}

export interface Split {
  readonly training: readonly Series[];
  readonly heldOut: readonly Series[];
}

/** Holds out every fourth of about 16 blocks, the last among them, so that every stage of a transient is judged. */
export function holdOut(series: readonly Series[], shortest = SHORTEST_BLOCK): Split {
  const [training, heldOut]: Block[][] = [[], []];
  blocksOf(series, 16, shortest).forEach((block, i, { length }) => {
    const last = training.at(-1);
    if ((length - 1 - i) % 4 === 0) heldOut.push(block);
    else if (last?.own === block.own && last.to === block.from)
      training[training.length - 1] = { ...last, to: block.to };
    else training.push(block);
  });
  const cut = (blocks: Block[]): Series[] => blocks.map(({ own, from, to }) => sliceOf(own, from, to));
  return { training: cut(training), heldOut: cut(heldOut) };
}

/** Holds out the last quarter of each series, or blocks if they are short: the test of coordinates is what comes next. */
export function holdOutEnds(series: readonly Series[]): Split {
  if (series.some(({ t }) => t.length < 4 * SHORTEST_BLOCK)) return holdOut(series);
  const edge = ({ t }: Series): number => Math.floor(0.75 * t.length);
  return {
    training: series.map((own) => sliceOf(own, 0, edge(own))),
    heldOut: series.map((own) => sliceOf(own, edge(own), own.t.length)),
  };
}

/** A block bootstrap: as many blocks as there are, drawn with replacement. Each has at least `shortest` samples. */
export function resample(series: readonly Series[], shortest: number, seed: number): Series[] {
  const blocks = blocksOf(series, 32, shortest).filter(({ from, to }) => to - from >= shortest);
  return blocks
    .map((_, i) => blocks[Math.floor(noise(i, seed) * blocks.length)])
    .map(({ own, from, to }) => sliceOf(own, from, to));
}
