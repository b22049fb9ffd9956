import type { Run } from '@pnode/train';

/**
 * What a surrogate has to beat: the straight line through the two runs on either side of `mu`, or through the two
 * nearest if it is outside them. Undefined unless exactly one parameter varies among the runs.
 */
export function interpolateRuns(runs: readonly Run[], mu: Run['mu']): Float64Array | undefined {
  const varied = Object.keys(mu).filter((name) => runs.some((run) => run.mu[name] !== runs[0].mu[name]));
  if (varied.length !== 1) return undefined;
  const [name] = varied;
  const sorted = runs.toSorted((a, b) => a.mu[name] - b.mu[name]);
  const below = sorted.slice(0, -1).findLastIndex((run, i) => i === 0 || run.mu[name] <= mu[name]);
  const [low, high] = sorted.slice(below);
  const weight = (mu[name] - low.mu[name]) / (high.mu[name] - low.mu[name]);
  return Float64Array.from(low.u).map((value, i) => value + weight * (high.u[i] - value));
}
