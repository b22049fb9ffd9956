import { describe, expect, test } from '@jest/globals';
import { evaluate, graph, noise, range, type Node } from '@pnode/engine';
import { monomials, polynomialField, type Network } from '@pnode/nets';
import { adamsBashforth, adamsMoulton, bdf } from '@pnode/ode/float64';
import * as tf from '@tensorflow/tfjs-core';
import {
  denoisingObjective,
  latentObjective,
  multistepObjective,
  shootingObjective,
  weakForm,
  type Objective,
} from '../src/index.js';
import { evenTimes, noisy, solved, spring } from './series.js';

/** A loss at the starting weights, in float64, with any of them replaced. */
function valueOf(
  objective: Objective,
  which: 'loss' | 'score' = 'score',
  given: Record<string, number[]> = {},
): number {
  const feeds: [Node, ArrayLike<number>][] = objective.weights.map((own) => [
    own.variable,
    given[own.name] ?? own.initial(0),
  ]);
  objective.upload((node, values) => feeds.push([node, values]));
  let drawn = 0;
  return evaluate(
    [objective[which]((count) => graph.constant(range(count).map(() => noise(drawn++, 3))))],
    feeds,
  )[0][0];
}

const linear = (matrix: number[]): Network =>
  polynomialField({ latent: 2, parameters: 0 }, monomials([0, 1], 1), [0, 0, ...matrix]);
const [right, wrong] = [linear([0, -1, 1, -0.2]), linear([0, -1.1, 1, -0.2])];
const uneven = (step: number, count: number): number[] => range(count).map((i) => step * (i + 0.4 * noise(i, 1)));
const run = solved(spring(), [1, 0], uneven(0.05, 200));

describe('the weak form', () => {
  test('is exact for a quartic on uneven times, and leaves the noise of one sample', () => {
    const t = uneven(0.1, 21);
    const { alpha, beta } = weakForm(20).weights(t);
    expect(t.reduce((sum, at, i) => sum + alpha[i] * at ** 4 - beta[i] * 4 * at ** 3, 0)).toBeCloseTo(0, 12);
    expect(Math.hypot(...alpha)).toBeCloseTo(1, 12);
    expect(() => weakForm(2)).toThrow('from 3');
  });

  test('tells the right field from a wrong one under noise that blinds BDF', () => {
    const ratio = (formula: ReturnType<typeof bdf>): number => {
      const [a, b] = [wrong, right].map((field) => valueOf(multistepObjective([noisy(run, 0.01)], { field, formula })));
      return a / b;
    };
    expect(ratio(bdf(6))).toBeCloseTo(1, 1);
    expect(ratio(weakForm(40))).toBeGreaterThan(20);
  });
});

test.each([bdf(4), adamsMoulton(3), adamsBashforth(4), weakForm(9)])(
  '$name vanishes on the true field only',
  (formula) => {
    const [good, bad] = [right, wrong].map((field) =>
      valueOf(multistepObjective([run], { field, formula, stride: 3 })),
    );
    expect(good).toBeLessThan(1e-6 * bad);
  },
);

test("the Jacobian penalty estimates the Jacobian's squared norm, and stays out of the score", () => {
  const objective = multistepObjective([run], { field: right, formula: adamsMoulton(3), jacobianPenalty: 3 });
  expect(valueOf(objective, 'loss')).toBeCloseTo((3 * (1 + 1 + 0.04)) / 2, 1);
  expect(valueOf(objective)).toBeLessThan(1e-12);
});

test('shooting vanishes on the true field, once the starts make up for noise in the first samples', () => {
  const pieces = [1, 2].map((x) => solved(spring(), [x, 0], uneven(0.1 * x, 10)));
  expect(valueOf(shootingObjective(pieces, { field: right }))).toBeLessThan(1e-10);
  const spoiled = pieces.map((own) => ({ ...own, u: Array.from(own.u).with(1, 0.5) }));
  const objective = shootingObjective(spoiled, { field: right, noise: 0.5 });
  expect(valueOf(objective)).toBeGreaterThan(0.05);
  expect(valueOf(objective, 'score', { starts: [0, -1, 0, -1] })).toBeCloseTo(0.5 ** 2 / 20, 5);
});

describe('an autoencoder', () => {
  const scaling = (factor: number): Network => ({ weights: {}, apply: (_, x) => tf.mul(x, factor) });
  const coder = (factor: number) => ({ encoder: scaling(factor), decoder: scaling(1 / factor), latent: 2 });
  const runs = [run, solved(spring(), [0, 1], evenTimes(0.05, 100))];

  test('that is the identity is left with the noise that it was given', () => {
    const objective = denoisingObjective(runs, { ...coder(1), noise: 0.1, batch: 300 });
    expect(valueOf(objective, 'loss') / (2 * 0.1 ** 2)).toBeCloseTo(1, 0.7);
    expect(valueOf(objective)).toBe(0);
  });

  test('gains nothing by shrinking its latent path, unless the guard is off', () => {
    const loss = (factor: number, guard: boolean, field = wrong): number =>
      valueOf(latentObjective(runs, { ...coder(factor), field, guard }));
    expect(loss(1, true, right)).toBeLessThan(1e-5 * loss(1, true));
    expect(loss(1 / 8, true) / loss(1, true)).toBeCloseTo(1, 5);
    expect(loss(1 / 8, false) / loss(1, false)).toBeCloseTo(1 / 64, 5);
  });
});
