import { describe, expect, test } from '@jest/globals';
import {
  orbitDiagram,
  poincareSection,
  returnMap,
  stroboscopicSection,
  trajectory,
  withForcing,
} from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { circle, duffing, linear, lorenz, oscillator, scalar } from '../systems.js';

test('a trajectory starts after its transient', () => {
  const { t, states } = trajectory(linear([[-1]]), { transient: 1, duration: 2, samples: 3 });
  expect(t).toEqual([1, 2, 3]);
  expectNear(
    states.flat(),
    t.map((time) => Math.exp(-time)),
    1e-7,
  );
});

describe('poincareSection', () => {
  const spans = { start: [1, 0], transient: 1, duration: 6 };

  test('finds the crossings of a circle in the direction asked for', () => {
    const section = poincareSection(circle, { plane: { state: 'y', value: 0 }, ...spans });
    expectNear(section.t, [Math.PI, 2 * Math.PI], 1e-6);
    expectNear(section.states.flat(), [1, 0, 1, 0], 1e-6);
    const both = poincareSection(circle, { plane: { normal: [1, -1], value: 0 }, direction: 'both', ...spans });
    expectNear(
      both.t,
      [5, 9, 13, 17].map((k) => (k * Math.PI) / 8),
      1e-6,
    );
  });

  test('says when the plane is missed', () => {
    expectFailure(
      () => poincareSection(circle, { plane: { state: 0, value: 2 }, ...spans }),
      'notFound',
      /never crosses/,
    );
    expectFailure(() => poincareSection(circle, { plane: { state: 'z', value: 0 } }), 'invalid', /one of x, y/);
  });
});

test('a stroboscopic section of ẋ = −x + cos t is (cos φ + sin φ)/2', () => {
  const system = withForcing(linear([[-1]]), { state: 0, force: 1 });
  const { states } = stroboscopicSection(system, { phase: 0.125, transient: 30, duration: 4 * Math.PI });
  expectNear(states.flat(), [Math.SQRT1_2, Math.SQRT1_2], 1e-7);
  expectFailure(() => stroboscopicSection(lorenz), 'noPeriod', /no forcing period/);
});

describe('returnMap', () => {
  test('of a damped oscillator is a line whose slope is the decay in one period', () => {
    const { current, next } = returnMap(oscillator, { transient: 0, duration: 30 });
    expectNear(
      next,
      current.map((value) => value * Math.exp((-0.01 * Math.PI) / Math.sqrt(1 - 0.005 ** 2))),
      1e-6,
    );
    expect(next).toHaveLength(4);
  });

  test('of Lorenz is a cusp over about 30 to 48', () => {
    const { current, next } = returnMap(lorenz, { state: 'z', duration: 600 });
    expectNear([Math.min(...current), Math.max(...current)], [30, 48], 1.5);
    expectNear([current[next.indexOf(Math.max(...next))]], [38.5], 0.2);
  });

  test('needs maxima', () => {
    expectFailure(() => returnMap(linear([[-1]]), { transient: 0, duration: 5 }), 'notFound', /fewer than two maxima/);
  });
});

describe('orbitDiagram', () => {
  test("has Duffing's known periods and chaos", () => {
    const known = new Map([
      [0.26, 1],
      [0.27, 2],
      [0.285, 2],
      [0.29, 4],
      [0.295, 0],
      [0.3, 0],
      [0.31, 0],
      [0.35, 5],
      [0.37, 5],
      [0.4, 0],
      [0.5, 0],
      [0.6, 0],
      [0.65, 2],
    ]);
    const columns = orbitDiagram(duffing, { parameter: 'gamma', values: [...known.keys()] });
    expect(columns.map(({ repeats }) => repeats ?? 0)).toEqual([...known.values()]);
    expect([4, 6].map((k) => columns[k].values.some((x) => x < -0.5))).toEqual([false, true]);
  });

  test('has the radius of a cycle, or the point of rest', () => {
    const columns = orbitDiagram(circle, { parameter: 'a', values: [-1, 0.25, 4], transient: 60, duration: 10 });
    expectNear(
      columns.map(({ values }) => values[0]),
      [0, 0.5, 2],
      1e-5,
    );
  });

  test('shows hysteresis when each value inherits its start', () => {
    const sweep = { parameter: 'p', values: [-1, 0], transient: 30, duration: 1 };
    const ends = [false, true].map(
      (inherit) =>
        orbitDiagram(
          scalar((x, p) => p + x - x ** 3),
          { ...sweep, inherit },
        )[1].values[0],
    );
    expectNear(ends, [1, -1], 1e-5);
  });

  test('goes on past a value that blows up', () => {
    const columns = orbitDiagram(
      scalar((x, p) => x * x - p),
      { parameter: 'p', values: [0, 4] },
    );
    expect(columns).toMatchObject([{ values: [], failure: expect.stringMatching(/^solve/) }, { repeats: 1 }]);
  });

  test('refuses a forcing whose period is not declared', () => {
    expectFailure(
      () => orbitDiagram({ ...duffing, period: undefined }, { parameter: 'gamma', values: [0.3] }),
      'noPeriod',
      /no forcing period/,
    );
  });
});
