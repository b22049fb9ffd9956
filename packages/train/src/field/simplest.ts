import type { Survey } from './survey.js';

/** Errors below this are as good as none. */
export const EXACT = 1e-5;

export interface Scored {
  readonly size: number;
  /** A mean squared error, which includes that of the noise. */
  readonly score: number;
}

/** The variance that the noise may have, as its estimate is itself uncertain. */
const noiseAtMost = (noise: number): number => 1.2 * noise ** 2;

/** The highest score that is not clearly worse than `best`. What the noise explains counts only as far as chance goes. */
export function tolerated(best: number, { noise, values }: Survey, factor = 1.5): number {
  const explained = Math.min(best, noiseAtMost(noise));
  return best + (factor - 1) * (best - explained) + (0.01 + 30 / values) * explained + EXACT ** 2;
}

/** The most error that being smaller excuses, as a fraction of the data's deviation. */
const FORGIVEN = 0.01;

/** The smallest candidate that is not clearly worse than the best. The smaller it is, the more it is forgiven. */
export function simplest<T extends Scored>(candidates: readonly T[], survey: Survey): T {
  const best = candidates.reduce((a, b) => (b.score < a.score ? b : a));
  const most = Math.min(9, (1 + FORGIVEN / Math.sqrt(best.score || 1)) ** 2);
  const limit = (size: number): number =>
    tolerated(best.score, survey, Math.max(Math.min((best.size / (size || 1)) ** 2, most), 1.5));
  return candidates
    .filter(({ size, score }) => !(score > limit(size)))
    .sort((a, b) => a.size - b.size || a.score - b.score)[0];
}

/** The error, as a fraction of the data's deviation, beyond which something more elaborate is worth trying. */
const GOAL = 0.005;

/** The score that meets that goal. */
export const goalFor = (noise: number): number => GOAL ** 2 + noiseAtMost(noise);
