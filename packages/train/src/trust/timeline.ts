import { range } from '@pnode/engine';
import { snapshotOf, type RunSource } from '../run.js';
import { durationOf } from '../surrogate/scaling.js';

/** One snapshot's part in an interpolation. */
export interface Term {
  readonly snapshot: ArrayLike<number>;
  readonly weight: number;
}

/** Times this close, as a fraction of the step, are the same but for rounding. */
const SAME_TIME = 1e-9;
/** Times that nearly coincide make a cubic magnify noise. Past this factor, a straight line is safer. */
const MOST_MAGNIFIED = 100;

/** How long after its start a run can be read. Half a step beyond its end lets runs that end nearly together all count. */
export const reachOf = (run: RunSource): number =>
  durationOf(run) + (run.t[run.t.length - 1] - run.t[run.t.length - 2]) / 2;

/** The `n` with `t[n] ≤ time < t[n + 1]`, or the first or last interval if there is none. */
export function intervalOf(t: ArrayLike<number>, time: number): number {
  let [low, high] = [0, t.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (t[middle] <= time) low = middle;
    else high = middle;
  }
  return low;
}

function stencilOf(t: ArrayLike<number>, time: number): { n: number; weight: number }[] {
  const low = intervalOf(t, time);
  const same = [low, low + 1].find((n) => Math.abs(time - t[n]) <= SAME_TIME * (t[low + 1] - t[low]));
  if (same !== undefined) return [{ n: same, weight: 1 }];
  const lagrange = (nodes: readonly number[]) =>
    nodes.map((n) => ({
      n,
      weight: nodes.reduce((all, m) => (m === n ? all : (all * (time - t[m])) / (t[n] - t[m])), 1),
    }));
  const first = Math.max(0, Math.min(low - 1, t.length - 4));
  const cubic = lagrange(range(Math.min(4, t.length)).map((k) => first + k));
  return cubic.every(({ weight }) => Math.abs(weight) <= MOST_MAGNIFIED) ? cubic : lagrange([low, low + 1]);
}

/**
 * Gives a run's state at any time since its start, as the terms of the cubic through the four nearest snapshots. If
 * the times asked for rise, each snapshot is read once.
 */
export function follow(run: RunSource): (elapsed: number) => Term[] {
  let held = new Map<number, ArrayLike<number>>();
  return (elapsed) => {
    const stencil = stencilOf(run.t, run.t[0] + elapsed);
    held = new Map([...held].filter(([n]) => n >= stencil[0].n - 2));
    return stencil.map(({ n, weight }) => {
      const snapshot = held.get(n) ?? snapshotOf(run, n);
      held.set(n, snapshot);
      return { snapshot, weight };
    });
  };
}
