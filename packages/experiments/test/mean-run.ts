import { simulate } from '@pnode/fom';
import { relativeError } from '@pnode/model';
import type { Experiment } from '../src/index.js';

/** The error of the mean training run at each test point, to four places. It checks data and splits with no training. */
export function meanRunErrors({ problem, train, test }: Experiment): number[] {
  const mean = simulate(problem, train[0]).u;
  train.slice(1).forEach((mu, count) => {
    const { u } = simulate(problem, mu);
    for (let i = 0; i < u.length; i++) mean[i] += (u[i] - mean[i]) / (count + 2);
  });
  return test.map((mu) => Number(relativeError(mean, simulate(problem, mu).u).toFixed(4)));
}
