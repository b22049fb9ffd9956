import { dot } from './symmetric.js';

const MOST_MOVES = 400;

/**
 * The distance from `point` to the convex hull of `corners`, or 0 if there are none. It starts at the first corner, and
 * keeps moving weight from the corner that serves worst to the one that serves best (pairwise Frank–Wolfe).
 */
export function distanceToHull(corners: readonly (readonly number[])[], point: readonly number[]): number {
  const offsets = corners.map((corner) => corner.map((own, i) => own - point[i]));
  const weights = offsets.map((_, i) => Number(i === 0));
  let gap = offsets[0] ?? [];
  for (let move = 0; move < MOST_MOVES && dot(gap, gap) > 1e-12; move++) {
    const heights = offsets.map((own) => dot(own, gap));
    const best = heights.reduce((low, own, i) => (own < heights[low] ? i : low), 0);
    const worst = heights.reduce((high, own, i) => (weights[i] > 0 && own > heights[high] ? i : high), best);
    if (!(heights[worst] - heights[best] > 1e-12)) break;
    const direction = offsets[best].map((own, i) => own - offsets[worst][i]);
    const share = Math.min(weights[worst], (heights[worst] - heights[best]) / dot(direction, direction));
    weights[best] += share;
    weights[worst] -= share;
    gap = gap.map((own, i) => own + share * direction[i]);
  }
  return Math.sqrt(dot(gap, gap));
}
