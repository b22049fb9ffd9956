import type { Run } from '@pnode/io';

/** A solver that knows nothing of pnode but the shape of a run. */
export interface Simulator {
  readonly ranges: Readonly<Record<string, readonly [low: number, high: number]>>;
  /** `random` gives seeded numbers in [0, 1). */
  run(mu: Run['mu'], random: () => number): Run;
}

export const evenly = (from: number, to: number, count: number): Float64Array =>
  Float64Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

/** The states at the times `t`, one after another, by the midpoint rule with steps of at most `longestStep`. */
export function march(
  start: Float64Array,
  t: Float64Array,
  longestStep: number,
  slope: (u: Float64Array, du: Float64Array) => void,
): Float64Array {
  const [u, half, du] = [start.slice(), start.slice(), start.slice()];
  const all = new Float64Array(t.length * u.length);
  all.set(u);
  for (let n = 1; n < t.length; n++) {
    const steps = Math.ceil((t[n] - t[n - 1]) / longestStep);
    const dt = (t[n] - t[n - 1]) / steps;
    for (let step = 0; step < steps; step++) {
      slope(u, du);
      for (let i = 0; i < u.length; i++) half[i] = u[i] + (dt / 2) * du[i];
      slope(half, du);
      for (let i = 0; i < u.length; i++) u[i] += dt * du[i];
    }
    all.set(u, n * u.length);
  }
  return all;
}
