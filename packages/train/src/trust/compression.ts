import { range } from '@pnode/engine';
import type { Model } from '@pnode/model';
import { gramOfColumns, regress } from '../least-squares.js';
import { snapshotOf, type RunSource } from '../run.js';
import { addScaled, dot, rowViews, squaredDistance } from '../vectors.js';

const MOST_JACOBIANS = 4;
/** Levenberg–Marquardt dampings, in the order tried, relative to the mean curvature. */
const DAMPINGS = [1e-6, 1e-3, 1e-1, 10];
/** The search ends when an undamped step leaves what its linear model promised, to within this fraction. */
const AS_PROMISED = 0.05;

/** The share of the squared gap between `truth` and the decoded `start` that is left at the best latent state nearby. */
async function shareLeft(model: Model, truth: ArrayLike<number>, start: Float64Array, nudge: number): Promise<number> {
  const axes = range(start.length);
  let [z, first, best] = [start, NaN, NaN];
  for (const round of range(MOST_JACOBIANS)) {
    const around = [...axes, -1].flatMap((k) => axes.map((i) => z[i] + (i === k ? nudge : 0)));
    // The rows become the change for a nudge along each axis, and last the gap.
    const rows = rowViews(await model.decode(around), truth.length);
    const gap = rows[axes.length];
    for (const k of axes) addScaled(rows[k], gap, -1);
    addScaled(gap, truth, -1);
    const gram = gramOfColumns(rows);
    const overlaps = gram[axes.length];
    if (round === 0) first = best = overlaps[axes.length];

    const curvature = axes.reduce((sum, k) => sum + gram[k][k], 0) / axes.length;
    let isDone = true;
    for (const damping of DAMPINGS) {
      const step = regress(gram, axes, [axes.length], () => damping * curvature).flat();
      const trial = z.map((own, k) => own - nudge * step[k]);
      const left = squaredDistance(await model.decode(trial), truth);
      if (!(left < best)) continue;
      isDone = damping === DAMPINGS[0] && Math.abs(best - dot(step, overlaps) - left) < AS_PROMISED * left;
      [z, best] = [trial, left];
      break;
    }
    if (isDone) break;
  }
  return first > 0 ? best / first : 1;
}

/** Derivatives are differences over this fraction of the latent states' size, well above float32 rounding. */
const NUDGE = 2e-3;

/**
 * The share of a run's squared error that no latent state could remove, which is the decoder's. At `count` times,
 * drawn in proportion to their squared errors `gaps`, damped Gauss–Newton steps go from the predicted state in `states`
 * to the one that decodes nearest to the truth. The encoder is no use here: it may have seen initial states only.
 */
export async function compressionShare(
  model: Model,
  run: RunSource,
  { gaps, states }: { readonly gaps: Float64Array; readonly states: readonly Float64Array[] },
  count: number,
): Promise<number> {
  const total = gaps.reduce((a, b) => a + b);
  const reach = Math.sqrt(states.reduce((sum, z) => sum + dot(z, z) / z.length, 0) / states.length);
  let [passed, drawn, share] = [0, 0, 0];
  for (const [n, gap] of gaps.entries()) {
    passed += gap;
    const draws = Math.round((count * passed) / total) - drawn;
    if (!(draws > 0)) continue;
    share += (draws / count) * (await shareLeft(model, snapshotOf(run, n), states[n], NUDGE * Math.max(reach, 0.1)));
    drawn += draws;
  }
  return Math.min(1, share);
}
