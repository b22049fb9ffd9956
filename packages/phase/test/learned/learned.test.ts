import { describe, expect, test } from '@jest/globals';
import { errorTerms, principalComponents, principalWalks, project } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { fittedLorenz, linear, lorenz, scalar } from '../systems.js';

describe('errorTerms', () => {
  test('are exact for ẋ = −x learned as ẋ = −0.9·x', () => {
    const terms = errorTerms(linear([[-1]]), linear([[-0.9]]), { duration: 2, samples: 3 });
    const z = terms.t.map((t) => Math.exp(-0.9 * t) - Math.exp(-t));
    const area = terms.t.map((t) => (1 - Math.exp(-0.9 * t)) / 0.9 - 1 + Math.exp(-t));
    expectNear(terms.predicted.flat(), z, 1e-7);
    expectNear(terms.measured.flat(), z, 1e-7);
    expectNear(
      terms.local.norm,
      terms.t.map((t) => 0.1 * Math.exp(-t)),
      1e-7,
    );
    expectNear(
      terms.natural.integral.flat(),
      area.map((value) => -value),
      1e-7,
    );
    expectNear(
      terms.stability.integral.flat(),
      area.map((value) => 0.1 * value),
      1e-7,
    );
    expectNear(
      terms.eigenvalues.map(([{ re }]) => re),
      [0.1, 0.1, 0.1],
      1e-8,
    );
  });

  test('predict the error of Lorenz to second order', () => {
    const [coarse, fine] = [1e-2, 1e-3].map((error) => {
      const { predicted, measured } = errorTerms(lorenz, fittedLorenz(error), {
        duration: 1,
        samples: 2,
        tolerance: 1e-11,
      });
      return Math.hypot(...predicted[1].map((value, i) => value - measured[1][i]));
    });
    expect(Math.log10(coarse / fine)).toBeCloseTo(2, 1);
  });

  test('need systems of one size', () => {
    expectFailure(() => errorTerms(lorenz, linear([[1]])), 'invalid', /one for each of x, y, z/);
  });
});

describe('principal components', () => {
  // An ellipse with the half-axes 5 along (0.8, 0.6) and 1 across, centred on (1, 2).
  const ellipse = Array.from({ length: 9 }, (_, k) => {
    const [a, b] = [5 * Math.cos((2 * Math.PI * k) / 9), Math.sin((2 * Math.PI * k) / 9)];
    return [1 + 0.8 * a - 0.6 * b, 2 + 0.6 * a + 0.8 * b];
  });
  const components = principalComponents(ellipse);

  test('are the axes of an ellipse', () => {
    expectNear([...components.mean, ...components.axes.flat()], [1, 2, 0.8, 0.6, -0.6, 0.8], 1e-12);
    expectNear([...components.deviations, ...components.shares], [3.75, 0.75, 25 / 26, 1 / 26], 1e-12);
    expectNear(project(components, ellipse[0]), [5, 0], 1e-12);
    expectFailure(() => principalComponents([[1], [1, 2]]), 'invalid', /states\[1\]/);
  });

  test('give walks that start along an axis', () => {
    const [walk] = principalWalks(
      linear([
        [-1, 0],
        [0, 0],
      ]),
      components,
      { shifts: [2], duration: 1, samples: 2 },
    );
    expectNear(walk.states.flat(), [7, 5.5, 7 / Math.E, 5.5], 1e-7);
  });

  test('give what there is of a walk that blows up', () => {
    const walks = principalWalks(
      scalar((x) => x * x),
      principalComponents([[-1], [0], [1]]),
      { shifts: [-2, 0], duration: 1.5, samples: 3 },
    );
    expect(walks.map(({ t, failure }) => [t.length, failure !== undefined])).toEqual([
      [3, false],
      [2, true],
    ]);
  });
});
