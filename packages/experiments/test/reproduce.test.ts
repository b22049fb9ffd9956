import { expect, test } from '@jest/globals';
import { relativeError } from '@pnode/model';
import { experiments, interpolateRuns, simulateExperiment } from '../src/index.js';

test('interpolation uses the runs on either side, and the two nearest outside them', () => {
  const runs = [4, 0, 1].map((a) => ({ mu: { a, b: 2 }, t: [0], u: [a * a], shape: [1, 1] }));
  expect([-1, 0.5, 1, 1.5, 5].map((a) => interpolateRuns(runs, { a, b: 2 })![0])).toEqual([-1, 0.5, 1, 3.5, 21]);
  expect(interpolateRuns([...runs, { ...runs[0], mu: { a: 2, b: 3 } }], { a: 1, b: 2 })).toBeUndefined();
});

// All the runs start alike, so a model that cannot see the parameters does no better than their mean.
test("the mean training run of burgers-1 is as far from the test runs as the paper's NODE", () => {
  const experiment = experiments['burgers-1'];
  const runs = simulateExperiment(experiment);
  const [training, tests] = ['train', 'test'].map((split) => runs.filter((run) => run.split === split));
  const mean = Float64Array.from(runs[0].u).map(
    (_, i) => training.reduce((sum, { u }) => sum + u[i], 0) / training.length,
  );
  const ratios = tests.map(({ u }, i) => relativeError(mean, u) / experiment.published.node[i]);
  expect(ratios).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
});
