import { linearWeights, type Run } from '@pnode/train';

/**
 * What a surrogate has to beat: the straight line through the two runs on either side of `mu`, or through the two
 * nearest if it is outside them. Undefined unless exactly one parameter varies among the runs.
 */
export function interpolateRuns(runs: readonly Run[], mu: Run['mu']): Float64Array | undefined {
  const varied = Object.keys(mu).filter((name) => runs.some((run) => run.mu[name] !== runs[0].mu[name]));
  if (varied.length !== 1) return undefined;
  const [name] = varied;
  const weights = linearWeights(
    runs.map((run) => [run.mu[name]]),
    [mu[name]],
  );
  const terms = runs.map(({ u }, k) => ({ u, weight: weights[k] })).filter(({ weight }) => weight !== 0);
  return new Float64Array(runs[0].u.length).map((_, i) => terms.reduce((sum, { u, weight }) => sum + weight * u[i], 0));
}
