import { expect, test } from '@jest/globals';
import { backwardEuler, bdf2, dormandPrince, euler, fixedStepper, NewtonError, rk4 } from '../../src/float64.js';
import type { FixedStepMethod, FixedStepSystem, JacobianFunction, Rhs, Tableau } from '../../src/float64.js';

function run(
  method: FixedStepMethod | Tableau,
  system: FixedStepSystem,
  y0: ArrayLike<number>,
  dt: number,
  steps: number,
): Float64Array {
  const [step, y] = [fixedStepper(method, system, dt), Float64Array.from(y0)];
  for (let n = 0; n < steps; n++) step(n * dt, y);
  return y;
}
const scalar = (f: (y: number, t: number) => number): FixedStepSystem => ({
  size: 1,
  rhs: (t, y, dy) => void (dy[0] = f(y[0], t)),
});

test.each([
  [backwardEuler, 1],
  [bdf2, 2],
  [euler, 1],
  [rk4, 4],
  [dormandPrince, 5],
] as const)('fixed steps converge at their order (%#)', (method, order) => {
  const system = scalar((y, t) => y * Math.cos(t));
  const error = (steps: number): number =>
    Math.abs(run(method, system, [1], 2 / steps, steps)[0] - Math.exp(Math.sin(2)));
  expect(Math.abs(Math.log2(error(64) / error(128)) - order)).toBeLessThan(0.3);
});

const [CELLS, DT, INFLOW] = [256, 0.07, 4.25];
const DX = 100 / CELLS;
const burgers: Rhs = (_, w, dw) => {
  for (let i = 0; i < CELLS; i++) dw[i] = ((i ? w[i - 1] : INFLOW) ** 2 - w[i] ** 2) / (2 * DX);
};
const burgersJacobian: JacobianFunction = (_, w, out) => {
  for (let i = 0; i < CELLS; i++) {
    if (i > 0) out[2 * i] = w[i - 1] / DX;
    out[2 * i + 1] = -w[i] / DX;
  }
};

test.each([
  { band: { lower: 1, upper: 1 } },
  { band: { lower: 1, upper: 0 }, jacobian: burgersJacobian },
  { band: { lower: 1, upper: 0 }, maxUpdate: 0.1, scale: 4 },
])('backward Euler carries a shock as its closed form does, with %j', (options) => {
  const exact = new Float64Array(CELLS).fill(1);
  const found = run(backwardEuler, { rhs: burgers, size: CELLS, tolerance: 1e-12, ...options }, exact, DT, 300);
  const a = DT / (2 * DX);
  for (let n = 0; n < 300; n++) {
    for (let i = 0; i < CELLS; i++) {
      const b = exact[i] + a * (i ? exact[i - 1] : INFLOW) ** 2;
      exact[i] = (2 * b) / (1 + Math.sqrt(1 + 4 * a * b));
    }
  }
  expect(Math.max(...found.map((value, i) => Math.abs(value - exact[i])))).toBeLessThan(1e-10);
});

test('BDF2 starts with backward Euler', () => {
  const first = 1 / 1.5;
  expect(
    run(
      bdf2,
      scalar((y) => -y),
      [1],
      0.5,
      2,
    )[0],
  ).toBeCloseTo((4 * first - 1) / 3 / (1 + 1 / 3), 12);
});

test.each([
  ['overshoots for ever', (y: number) => -1000 * Math.atan(y), 10],
  ['leaves the domain', (y: number) => -100 * Math.sqrt(y), 1],
  ['starts from nothing', (y: number) => 1e-20 - 1e22 * y * y, 0],
])('a step is solved where plain Newton %s', (_, f, start) => {
  const [y] = run(backwardEuler, { ...scalar(f), tolerance: 1e-13 }, [start], 1, 1);
  expect((start + f(y)) / y).toBeCloseTo(1, 7);
});

test('a Jacobian left from a stiff spell does not pass a step as solved', () => {
  // With the old Jacobian, the second step's update is a tenth of the tolerance.
  const system = scalar((y, t) => (t < 1.5 ? 1e6 * (1 - y) : 1e-5));
  expect(run(backwardEuler, system, [1], 1, 2)[0]).toBeCloseTo(1 + 1e-5, 10);
});

test('a step with no solution names the time and component, and leaves the state', () => {
  const step = fixedStepper(backwardEuler, { size: 2, rhs: (_, y, dy) => dy.set([-y[0], y[1] ** 2]) }, 1);
  const y = Float64Array.of(1, 1);
  expect(() => step(3, y)).toThrow(NewtonError);
  expect(() => step(3, y)).toThrow(expect.objectContaining({ t: 4, component: 1 }));
  expect(() => step(3, Float64Array.of(1, NaN))).toThrow('component 1 is not finite');
  expect([...y]).toEqual([1, 1]);
});

test('bad arguments are named', () => {
  const system = scalar((y) => y);
  expect(() => fixedStepper(bdf2, system, 0)).toThrow('dt is 0');
  expect(() => fixedStepper(bdf2, { ...system, band: { lower: -1, upper: 0 } }, 1)).toThrow('band is');
  expect(() => fixedStepper(bdf2, { ...system, scale: [1, 2] }, 1)).toThrow('scale has 2 values');
  expect(() => fixedStepper(bdf2, { ...system, tolerance: 0 }, 1)).toThrow('tolerance is 0');
  expect(() => fixedStepper(rk4, system, 1)(0, new Float64Array(2))).toThrow('expected 1');
});
