import { describe, expect, test } from '@jest/globals';
import {
  advectionDiffusion,
  conservationLaw,
  defineProblem,
  euler,
  flame,
  heun,
  lorenz,
  rk4,
  rossler,
} from '@pnode/fom';
import { simulate, vectorField, type Equation, type TimeDefinition } from '@pnode/fom';

const single = (equation: Equation, time: TimeDefinition) =>
  defineProblem({ channels: ['u'], initial: () => 1, equation, time });

test('a stepper of its own advances a problem that names no method', () => {
  const equation: Equation = { step: (t, u, dt) => void (u[0] += dt * (2 * t + dt)) };
  expect(simulate(single(equation, { dt: 0.5, steps: 4, every: 2 })).u).toEqual(Float64Array.of(1, 2, 5));
  expect(() => simulate(single(equation, { dt: 1, steps: 1, method: rk4 }))).toThrow(
    'rk4 needs a float64 right-hand side',
  );
});

describe('adaptive steps', () => {
  test('cope with a stiff equation, whatever dt is', () => {
    const rhs = (t: number, u: Float64Array, du: Float64Array) =>
      void (du[0] = -1e7 * (u[0] - Math.cos(t)) - Math.sin(t));
    expect(simulate(single({ rhs }, { dt: 5, steps: 2 })).u[2]).toBeCloseTo(Math.cos(10), 8);
  });

  test('report a blow-up with its time', () => {
    const problem = single({ rhs: (_t, u, du) => du.set([u[0] ** 2]) }, { dt: 1, steps: 2 });
    expect(() => simulate(problem)).toThrow(/blows up at t = (1|0\.9999)[.\d]* in state "u"/);
  });

  test('need a method with an error estimate', () => {
    expect(() => single({ rhs() {} }, { dt: 1, steps: 1, method: rk4, rtol: 1e-6 })).toThrow('rk4 takes equal steps');
  });
});

describe('an explicit run that stays finite', () => {
  const grid = { x: { from: 0, to: 1, cells: 50 } };
  const run = (equation: Equation, method: TimeDefinition['method'], dt: number) =>
    simulate(
      defineProblem({
        channels: ['u'],
        grid,
        initial: (x) => (x < 0.3 ? 1 : 0),
        equation,
        time: { dt, steps: 150, method },
      }),
    );

  test.each([
    [euler, 2],
    [heun, 2],
    [rk4, 2.78],
  ])('is refused just past the limit of stability, and not before it', (method, limit) => {
    const equations = [
      [advectionDiffusion({ diffusion: 1 }), 4 * 50 ** 2],
      [conservationLaw({ flux: (w) => w, periodic: true }), 2 * 50],
    ] as const;
    for (const [equation, fastest] of equations) {
      expect(() => run(equation, method, (1.1 * limit) / fastest)).toThrow(/unstable.* at t = .* in cell/);
      expect(Math.max(...run(equation, method, (0.99 * limit) / fastest).u)).toBeLessThan(1.5);
    }
  });

  test('may grow as far as its equation does', () => {
    const { u } = simulate(single({ rhs: (_t, w, du) => du.set(w) }, { dt: 0.1, T: 100, method: rk4 }));
    expect(Math.log(u.at(-1)!)).toBeCloseTo(100, 3);
  });
});

test('vectorField gives the slopes and the start for any values', () => {
  const slope = new Float64Array(3);
  const { rhs, initial, mu } = vectorField(lorenz, { rho: 10, amplitude: 2 });
  rhs(0, Float64Array.of(1, 2, 3), slope);
  expect({ slope, initial, mu }).toEqual({
    slope: Float64Array.of(10, 5, -6),
    initial: Float64Array.of(-16, 14, 54),
    mu: { sigma: 10, rho: 10, beta: 8 / 3 },
  });
  // One of Rössler's equilibria is (a·z, −z, z), where a·z² − c·z + b = 0.
  const z = (5.7 - Math.sqrt(5.7 ** 2 - 0.16)) / 0.4;
  vectorField(rossler).rhs(0, Float64Array.of(0.2 * z, -z, z), slope);
  expect(Math.hypot(...slope)).toBeLessThan(1e-13);
});

test("the flame's two unknowns give what its four equations do", () => {
  const { parameters, grid, time } = flame;
  const direct = defineProblem({
    parameters,
    channels: flame.channels,
    grid: { x: grid.x!, y: grid.y! },
    initial: () => [300, 0, 0, 0],
    equation: advectionDiffusion({
      diffusion: 2,
      velocity: [50, 0],
      reaction([T, fuel, air], out, { A, E }) {
        const rate = ((A * ((1.39e-3 * fuel) / 2.016) ** 2 * air) / 31.9) * Math.exp(-E / (8.314 * T));
        out.set([9800 * 36 * rate, -4.032 * rate, -31.9 * rate, 36 * rate]);
      },
      left: { value: (_x, y) => (y > 0.29 && y < 0.61 ? [950, 0.0282, 0.2259, 0] : [300, 0, 0, 0]) },
    }),
    time: { ...time, scale: [1000, 0.03, 0.2, 0.15] },
  });
  const values = { A: 4.7159e12, nx: 24, ny: 10, nt: 100, every: 100 };
  const [expected, found] = [simulate(direct, values).u, simulate(flame, values).u];
  expect(Math.max(...found)).toBeGreaterThan(1200);
  expect(Math.max(...found.map((value, i) => Math.abs(value - expected[i]) / (i % 4 ? 0.1 : 1000)))).toBeLessThan(
    1e-10,
  );
});
