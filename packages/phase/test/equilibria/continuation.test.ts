import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bifurcationSpread, continueEquilibria, type BifurcationDiagram, type System } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { circle, fittedLorenz, lorenz, LORENZ_HOPF, scalar } from '../systems.js';

const quick = { steps: 30, tries: 12 };
const along = (f: (x: number, p: number) => number, imperfection = 0) =>
  continueEquilibria(scalar(f), { parameter: 'p', range: [-1, 1], imperfection, ...quick });
const alongRho = (system: System) => continueEquilibria(system, { parameter: 'rho', range: [0, 30], ...quick });

function expectPoints({ points }: BifurcationDiagram, expected: Record<string, number[]>, tolerance = 1e-6): void {
  expect(new Set(points.map(({ kind }) => kind))).toEqual(new Set(Object.keys(expected)));
  for (const [kind, values] of Object.entries(expected)) {
    expectNear(
      points.filter((point) => point.kind === kind).map(({ parameter }) => parameter),
      values,
      tolerance,
    );
  }
}

describe('normal forms', () => {
  test('an S has two folds, and is unstable between them', () => {
    const diagram = along((x, p) => p + x - x ** 3);
    expectPoints(diagram, { fold: [-2 / 27 ** 0.5, 2 / 27 ** 0.5] });
    expect(diagram.branches).toHaveLength(1);
    const clear = diagram.branches[0].points.filter(({ state: [x] }) => Math.abs(3 * x * x - 1) > 1e-6);
    expect(clear.map(({ stable }) => stable)).toEqual(clear.map(({ state: [x] }) => 3 * x * x > 1));
  });

  test('two lines that cross anywhere make a branch point', () => {
    const place = fc.integer({ min: -80, max: 80 }).map((k) => k / 100);
    const property = fc.property(place, place, (at, slope) => {
      const diagram = along((x, p) => (x - slope * p) * (p - at - x + slope * p));
      expectPoints(diagram, { branch: [at] });
      expect(diagram.branches).toHaveLength(2);
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test('a subcritical pitchfork keeps its own folds', () => {
    expectPoints(
      along((x, p) => p * x + x ** 3 - x ** 5, 0.002),
      { fold: [-0.25, -0.25], branch: [0] },
    );
  });

  test('a branch too short to be seeded is reached by switching', () => {
    expectPoints(
      along((x, p) => x * (0.05 ** 2 - (p + 0.2) ** 2 - x * x)),
      { branch: [-0.25, -0.15] },
    );
    expect(along((x, p) => x * (0.05 ** 2 - (p + 0.2) ** 2 - x * x)).branches[1].ends).toEqual(['closed', 'closed']);
  });

  test('a Hopf point has its frequency', () => {
    const { points } = continueEquilibria(circle, { parameter: 'a', range: [-1, 1], ...quick });
    expect(points).toMatchObject([{ kind: 'hopf', parameter: expect.closeTo(0, 7), frequency: expect.closeTo(2, 7) }]);
  });

  test('a corner, as a ReLU network has, is a fold', () => {
    const diagram = along((x, p) => p - 3 * Math.abs(x));
    expectPoints(diagram, { fold: [0] }, 1e-4);
    expect(diagram.branches.map(({ ends }) => ends)).toEqual([['range', 'range']]);
  });

  test('a true system with a broken pitchfork has a fold', () => {
    expectPoints(
      along((x, p) => 0.01 + p * x - x ** 3),
      { fold: [3 * 0.005 ** (2 / 3)] },
    );
  });

  test.each([1e-4, -1e-4])('a transcritical point broken by %f is found, with folds or without', (error) => {
    const diagram = along((x, p) => error + p * x - x * x, 0.002);
    expectPoints(diagram, { branch: [0] });
    expect(diagram.points[0].imperfect?.folds).toHaveLength(error > 0 ? 0 : 2);
  });

  test('a branch point on the end of the range does not stall a branch', () => {
    const { branches } = continueEquilibria(lorenz, { parameter: 'rho', range: [1, 5], ...quick });
    expect(new Set(branches.flatMap(({ ends }) => ends))).toEqual(new Set(['range']));
  });

  test('the field is not called outside the range', () => {
    expectPoints(
      along((x, p) => Math.sqrt(1 - p) + Math.sqrt(1 + p) - x),
      {},
    );
  });
});

describe('Lorenz', () => {
  test('has its pitchfork and both Hopf points', () => {
    const diagram = alongRho(lorenz);
    expectPoints(diagram, { branch: [1], hopf: [LORENZ_HOPF, LORENZ_HOPF] });
    expect(diagram.points[0].imperfect).toBeUndefined();
    expect(diagram.points[1].frequency).toBeCloseTo(Math.sqrt((8 / 3) * (10 + LORENZ_HOPF)), 5);
  });

  test.each([1e-9, 1e-7, 1e-5, 1e-3, 0.1])('keeps its pitchfork in place under an error of %f', (error) => {
    expectPoints(alongRho(fittedLorenz(error)), { branch: [1], hopf: [LORENZ_HOPF, LORENZ_HOPF] }, 1e-6 + error);
  });

  test('reports the fold that an error makes, and what lies outside the data', () => {
    const { points } = alongRho(fittedLorenz(0.1));
    expectNear(
      points[0].imperfect!.folds.map(({ parameter }) => parameter),
      [1 + 3 * (0.05 ** 2 * 0.375) ** (1 / 3)],
      1e-6,
    );
    expect(points.slice(1).map(({ extrapolated }) => extrapolated)).toEqual([true, true]);
  });

  test('has a fold under a large error', () => {
    expect(alongRho(fittedLorenz(3)).points[0].kind).toBe('fold');
  });

  test('has a spread over several fits', () => {
    const fits = [0, 0.1, 3].map((error) => alongRho(fittedLorenz(error)).points);
    const [pitchfork, ...hopfs] = bifurcationSpread(fittedLorenz(0), [0, 30], fits);
    expect(pitchfork).toMatchObject({ found: 2, members: 3, deviation: expect.closeTo(0, 6) });
    const ends = hopfs.map(({ low, high }) => [low, high]).sort((a, b) => a[0] - b[0]);
    expectNear(ends.flat(), [fits[2][1].parameter, LORENZ_HOPF, LORENZ_HOPF, fits[2][2].parameter], 1e-6);
  });

  test('refuses a parameter that the data never varied, and a backward range', () => {
    const vary = (parameter: string, low: number) => () =>
      continueEquilibria(fittedLorenz(0), { parameter, range: [low, 20] });
    expectFailure(vary('sigma', 5), 'unvaried', /never varied "sigma"/);
    expectFailure(vary('r', 5), 'unvaried', /never varied "r"/);
    expectFailure(vary('rho', 25), 'invalid', /range is \[25, 20\]/);
  });
});
