import { describe, expect, test } from '@jest/globals';
import { backwardEuler, burgers, conservationLaw, defineProblem, euler, isProblem, problems, rk4 } from '@pnode/fom';
import { simulate, SimulationError, type Problem, type ProblemDefinition, type TimeDefinition } from '@pnode/fom';

const spring: ProblemDefinition<'omega', 'amplitude', never> = {
  name: 'spring',
  parameters: { omega: { range: [1, 3] } },
  settings: { amplitude: 1 },
  channels: ['x', 'v'],
  initial: ({ amplitude }) => [amplitude, 0],
  equation: { rhs: (_t, [x, v], du, { omega }) => du.set([v, -omega * omega * x]) },
  time: { dt: 0.01, T: 1, method: rk4 },
};

function failureOf(problem: Problem, values = {}): unknown {
  try {
    return simulate(problem, values);
  } catch (error) {
    return error;
  }
}

describe('values', () => {
  test('parameters default to mid-range, may leave it, and are all that a run records', () => {
    expect(simulate(defineProblem(spring)).mu).toEqual({ omega: 2 });
    const { mu, shape, channels, u } = simulate(defineProblem(spring), { omega: 4, amplitude: 3 });
    expect({ mu, shape, channels }).toEqual({ mu: { omega: 4 }, shape: [101, 2], channels: ['x', 'v'] });
    expect(u.at(-2)).toBeCloseTo(3 * Math.cos(4), 6);
  });

  test.each<[Partial<TimeDefinition>, Record<string, number>, number, number]>([
    [{ dt: 0.07, steps: 10 }, { dt: 0.1 }, 11, 1],
    [{ dt: 0.07, steps: 10 }, { nt: 20 }, 21, 1.4],
    [{ dt: 0.07, steps: 10 }, { T: 35 }, 501, 35],
    [{ dt: 0.07, steps: 10 }, { T: 0.1 }, 3, 0.1],
    [{ dt: 0.07, steps: 10 }, { T: 2, nt: 40 }, 41, 2],
    [{ dt: 0.07, steps: 10 }, { T: 0.3, nt: 3, dt: 0.1 }, 4, 0.3],
    [{ dt: 0.1, T: 1 }, { dt: 0.05 }, 21, 1],
    [{ dt: 0.1, T: 1 }, { nt: 5 }, 6, 0.5],
    [{ steps: 10, T: 1 }, { nt: 20 }, 21, 1],
    [{ dt: 0.1, T: 1 }, { every: 5 }, 3, 1],
  ])('the steps %j with %j give %d times up to %d', (steps, values, times, end) => {
    const { t, u } = simulate(defineProblem({ ...spring, time: { ...steps, method: rk4 } }), { omega: 1, ...values });
    expect(t).toHaveLength(times);
    expect(t.at(-1)).toBeCloseTo(end, 12);
    expect(u.at(-2)).toBeCloseTo(Math.cos(end), 4);
  });

  test.each<[object, string]>([
    [{ mu3: 1 }, '"mu3". The parameters are mu1, mu2; the settings are nx, nt, dt, T, every.'],
    [{ ny: 4 }, 'no parameter or setting "ny"'],
    [{ mu1: NaN }, 'mu1 is NaN; expected a finite number'],
    [{ mu1: '4' }, 'mu1 is "4"'],
    [{ nx: 2.5 }, 'nx is 2.5; expected a whole number'],
    [{ dt: 0 }, 'dt is 0; expected a positive number'],
    [{ dt: 1, nt: 2, T: 3 }, 'do not end at T = 3'],
    [{ every: 7 }, 'a divisor of nt = 500'],
    [{ nx: 1e9 }, 'over the limit'],
  ])('%j is refused', (values, message) => {
    expect(() => simulate(burgers, values)).toThrow(message);
  });
});

describe('grids', () => {
  test('a state is laid out as [z, y, x, channel], on cell centres', () => {
    const problem = defineProblem({
      settings: { depth: 1 },
      channels: ['x', 'y', 'z'],
      grid: {
        x: { from: 0, to: 4, cells: 4 },
        y: { from: 10, to: 13, cells: 1 },
        z: { from: 0, to: ({ depth }) => depth, cells: 2 },
      },
      initial: (x, y, z) => [x, y, z],
      equation: { rhs: () => {} },
      time: { dt: 1, steps: 1, method: euler },
    });
    const { u, shape } = simulate(problem, { ny: 3, depth: 100 });
    expect(shape).toEqual([2, 2, 3, 4, 3]);
    const at = 3 * ((1 * 3 + 1) * 4 + 2);
    expect([...u.subarray(at, at + 3)]).toEqual([2.5, 11.5, 75]);
  });

  const heat = (reach?: number) =>
    defineProblem({
      channels: ['u'],
      grid: { x: { from: 0, to: 1, cells: 12 }, y: { from: 0, to: 1, cells: 7 } },
      initial: (x, y) => Math.cos(Math.PI * x) * Math.cos(Math.PI * y),
      equation: {
        reach,
        rhs(_t, u, du, _mu, { x, y }) {
          const exchange = (a: number, b: number, spacing: number) => {
            du[a] += (u[b] - u[a]) / spacing ** 2;
            du[b] += (u[a] - u[b]) / spacing ** 2;
          };
          for (let i = 0; i < u.length; i++) {
            if (i % x.cells > 0) exchange(i, i - 1, x.spacing);
            if (i >= x.cells) exchange(i, i - x.cells, y.spacing);
          }
        },
      },
      time: { dt: 0.05, steps: 3, method: backwardEuler },
    });

  test.each([1, undefined])('a stiff 2D mode decays at its exact discrete rate with reach %s', (reach) => {
    const rate = (cells: number) => (2 * cells * Math.sin(Math.PI / (2 * cells))) ** 2;
    const factor = (1 + 0.05 * (rate(12) + rate(7))) ** -3;
    const { u } = simulate(heat(reach));
    expect(Math.max(...u.slice(-84).map((value, i) => Math.abs(value - factor * u[i])))).toBeLessThan(1e-12);
  });

  test('a large implicit problem must give its reach', () => {
    expect(() => simulate(heat(), { nx: 100, ny: 100 })).toThrow('Give the equation its "reach"');
  });
});

test('a scale for each channel resolves a small one beside a large one', () => {
  const problem = defineProblem({
    channels: ['large', 'small'],
    initial: () => [1e9, 1e-3],
    equation: { rhs: (_t, u, du) => du.set([0, -1e3 * u[1] ** 2]) },
    time: { dt: 2, steps: 1, method: backwardEuler, scale: [1e9, 1e-3] },
  });
  expect(simulate(problem).u.at(-1)).toBeCloseTo(5e-4, 12);
});

describe('a run that breaks down names its parameters, time and cell', () => {
  // u' = k·u² in cell (2, 1) of the second channel, and nothing elsewhere.
  const blowUp = (method: TimeDefinition['method']) =>
    defineProblem({
      name: 'blow-up',
      parameters: { k: { range: [1, 2] } },
      channels: ['a', 'b'],
      grid: { x: { from: 0, to: 3, cells: 3 }, y: { from: 0, to: 2, cells: 2 } },
      initial: () => [1, 1],
      equation: { reach: 0, rhs: (_t, u, du, { k }) => du.set([k * u[11] ** 2], 11) },
      time: { dt: 1, steps: 20, method },
    });

  test('when it overflows', () => {
    const failure = failureOf(blowUp(euler), { k: 1e200 });
    expect(failure).toBeInstanceOf(SimulationError);
    expect(failure).toMatchObject({ mu: { k: 1e200 }, t: 2, cell: [2, 1], channel: 'b' });
    expect(String(failure)).toContain(
      'simulate(blow-up) with k = 1e+200: the solution is Infinity at t = 2 in cell 2, 1 (x = 2.5, y = 1.5), channel "b".',
    );
  });

  test('when an implicit step has no solution', () => {
    const failure = failureOf(blowUp(backwardEuler), { k: 1 });
    expect(failure).toMatchObject({ mu: { k: 1 }, t: 1, cell: [2, 1], channel: 'b' });
    expect(String(failure)).toContain('did not converge');
  });

  test('on a ring, whose cells are solved in another order', () => {
    const problem = defineProblem({
      channels: ['w'],
      grid: { x: { from: 0, to: 8, cells: 8 } },
      initial: () => 1,
      equation: conservationLaw({ flux: (w) => w, periodic: true, source: (x, t) => (x === 6.5 && t > 1 ? NaN : 0) }),
      time: { dt: 1, steps: 3, method: backwardEuler },
    });
    expect(failureOf(problem)).toMatchObject({ t: 2, cell: [6] });
  });

  test('when it starts badly', () => {
    expect(() => simulate(defineProblem({ ...spring, initial: () => [0, NaN] }))).toThrow('NaN at t = 0 in state "v"');
    expect(() => simulate(defineProblem({ ...spring, initial: () => 0 }))).toThrow('returned 0; expected 2 numbers');
  });
});

describe('definitions', () => {
  const axis = { from: 0, to: 1, cells: 4 };
  test.each<[object, string]>([
    [{ parameter: {} }, 'no option "parameter"'],
    [{ parameters: { a: 1 } }, 'such as { range: [0, 1] }'],
    [{ parameters: { a: { range: [2, 1] } } }, 'parameters.a.range is [2,1]'],
    [{ parameters: { T: { range: [1, 2] } } }, 'the name "T" is taken'],
    [{ settings: { omega: 1 } }, 'the name "omega" is taken'],
    [{ channels: ['a', 'a'] }, 'expected distinct names'],
    [{ grid: { y: axis } }, 'the grid has no axis x'],
    [{ grid: { x: { ...axis, cells: 0 } } }, 'grid.x.cells is 0'],
    [{ initial: (x: number, mu: number) => x + mu }, 'initial takes 2 arguments; expected (mu)'],
    [{ equation: { flux: () => 0 } }, 'no option "flux"'],
    [{ equation: { rhs: () => 0, reach: -1 } }, 'reach is -1'],
    [{ time: { dt: 1, method: rk4 } }, 'exactly two of dt, steps and T'],
    [{ time: { dt: 1, steps: 1, method: 'rk4' } }, 'an imported scheme'],
  ])('%j is refused', (mistake, message) => {
    expect(() => defineProblem({ ...spring, ...mistake })).toThrow(message);
  });

  test('only a defined problem is one', () => {
    expect([problems.burgers, spring, Reflect.get(problems, 'toString'), null].map(isProblem)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});
