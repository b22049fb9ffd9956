import { describe, expect, test } from '@jest/globals';
import {
  backwardEuler,
  bdf2,
  burgers,
  conservationError,
  conservationLaw,
  defineProblem,
  flame,
  heun,
} from '@pnode/fom';
import { idealGas, nozzle, roe, rusanov, simulate, type NumericalFlux, type TimeDefinition } from '@pnode/fom';
import fc from 'fast-check';

const TAU = 2 * Math.PI;
const air = idealGas(1.4);
const GAS_FLUXES: [string, NumericalFlux<readonly number[]>][] = [
  ['Rusanov', rusanov(air.speed)],
  ['Roe', air.roe],
];

const tube = (
  numericalFlux: NumericalFlux<readonly number[]>,
  initial: (x: number) => readonly number[],
  time: TimeDefinition,
  periodic = false,
) =>
  defineProblem({
    channels: ['density', 'momentum', 'energy'],
    grid: { x: { from: 0, to: 1, cells: 200 } },
    initial: (x) => initial(x),
    equation: conservationLaw({ flux: air.flux, numericalFlux, periodic }),
    unphysical: air.unphysical,
    time,
  });
const sod = (x: number) => (x < 0.5 ? air.state(1, 0, 1) : air.state(0.125, 0, 0.1));

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test("Roe's flux for a gas is the upwind one where the flow is supersonic, either way", () => {
  const state = fc.tuple(between(1, 3), between(4, 6), between(0.1, 2));
  const property = fc.property(state, state, fc.constantFrom(1, -1), (first, second, sign) => {
    const [left, right] = [first, second].map(([density, speed, p]) => air.state(density, sign * speed, p));
    const found = air.roe(air.flux, {})(left, right);
    air.flux(sign > 0 ? left : right).forEach((value, c) => expect(found[c]).toBeCloseTo(value, 10));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("Roe's flux for a system's own waves takes each from upwind", () => {
  // For the flux (b, a), a + b travels to the right and a − b to the left.
  const throughFace = roe(([a, b], [c, d], { speeds, strengths, vectors }) => {
    speeds.set([1, -1]);
    strengths.set([(c + d - a - b) / 2, (c - d - a + b) / 2]);
    vectors.set([1, 1, 1, -1]);
  })(([a, b]) => [b, a], {});
  const state = fc.tuple(between(-2, 2), between(-2, 2));
  const property = fc.property(state, state, (left, right) => {
    const [b, a] = throughFace(left, right);
    expect(a + b).toBeCloseTo(left[0] + left[1], 12);
    expect(a - b).toBeCloseTo(right[0] - right[1], 12);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

describe.each(GAS_FLUXES)("%s's flux for a gas", (_, numericalFlux) => {
  test("reaches the exact pressure and velocity behind Sod's shock", () => {
    const { u } = simulate(tube(numericalFlux, sod, { T: 0.2, steps: 200, method: heun }));
    const w = u.slice(-600).slice(3 * 140, 3 * 141);
    expect(air.pressure(w)).toBeCloseTo(0.30313, 2);
    expect(w[1] / w[0]).toBeCloseTo(0.92745, 2);
  });

  test('has order one on an entropy wave, and conserves to round-off', () => {
    const density = (x: number) => 1 + 0.2 * Math.sin(TAU * x);
    const problem = tube(numericalFlux, (x) => air.state(density(x), 1, 1), { T: 0.1, steps: 50, method: bdf2 }, true);
    const errors = [64, 128].map((nx) => {
      const { u } = simulate(problem, { nx });
      const last = u.slice(-3 * nx);
      for (let c = 0; c < 3; c++) {
        expect(last.reduce((sum, value, i) => (i % 3 === c ? sum + (value - u[i]) / nx : sum), 0)).toBeCloseTo(0, 14);
      }
      return Math.max(...last.map((value, i) => (i % 3 ? 0 : Math.abs(value - density((i / 3 + 0.5) / nx - 0.1)))));
    });
    expect(Math.abs(Math.log2(errors[0] / errors[1]) - 1)).toBeLessThan(0.1);
  });
});

test.each<[string, NumericalFlux]>([
  ['Rusanov', rusanov((w) => w)],
  ['Roe', roe()],
])("%s's scalar flux opens a fan through the sonic point", (_, numericalFlux) => {
  const problem = defineProblem({
    channels: ['w'],
    grid: { x: { from: -1, to: 1, cells: 400 } },
    initial: (x) => Math.sign(x),
    equation: conservationLaw({ flux: (w) => (w * w) / 2, numericalFlux }),
    time: { T: 0.5, steps: 125, method: heun },
  });
  const errors = simulate(problem)
    .u.slice(-400)
    .map((w, i) => Math.abs(w - Math.max(-1, Math.min(1, (i - 199.5) / 100))));
  expect(Math.max(...errors)).toBeLessThan(0.08);
});

test('a gas at rest stays so in a duct of any shape', () => {
  const problem = defineProblem({
    channels: ['density', 'momentum', 'energy'],
    grid: { x: { from: 0, to: 1, cells: 20 } },
    initial: () => air.state(1, 0, 1),
    equation: conservationLaw({
      flux: air.flux,
      numericalFlux: air.roe,
      area: (x) => 2 + Math.sin(5 * x),
      wallFlux: (w) => [0, air.pressure(w), 0],
    }),
    time: { dt: 0.01, steps: 20, method: heun },
  });
  const { u } = simulate(problem);
  expect(Math.max(...u.slice(-60).map((value, i) => Math.abs(value - u[i])))).toBeLessThan(1e-14);
});

test('a negative pressure is an error with its time and cell', () => {
  const problem = tube(air.roe, (x) => air.state(1, x < 0.5 ? -2 : 2, 0.4), {
    dt: 1e-3,
    steps: 50,
    method: heun,
  });
  expect(() => simulate(problem)).toThrow(/the pressure is not positive at t = 0\.00\d in cell 99 \(x = 0\.4975\)\. /);
});

test('the nozzle runs across its range', () => {
  for (const mu of nozzle.parameters.mu.range)
    expect(conservationError(nozzle, simulate(nozzle, { mu })).largest).toBeLessThan(1e-12);
});

describe('conservationError', () => {
  test.each<[string, Partial<TimeDefinition>]>([
    ['backward Euler', { method: backwardEuler }],
    ['BDF2', { method: bdf2 }],
    ['BDF2 with steps left out', { method: bdf2, every: 5 }],
    ['Heun', { method: heun, every: 2 }],
    ['adaptive steps', { rtol: 1e-6, every: 10 }],
  ])('is round-off for a run by %s', (_, stepping) => {
    const problem = tube(rusanov(air.speed), sod, { dt: 0.002, steps: 40, ...stepping });
    expect(conservationError(problem, simulate(problem)).largest).toBeLessThan(1e-13);
  });

  test('finds what was added to a run, and not what was only moved', () => {
    const values = { nx: 50, nt: 20 };
    const run = simulate(burgers, { mu1: 5, ...values });
    const changed = (change: (cell: number) => number) => ({
      ...run,
      u: run.u.map((w, i) => (i < 1000 ? w : w + change(i - 1000))),
    });
    expect(
      conservationError(
        burgers,
        changed((cell) => (cell % 2 ? 1 : -1)),
        values,
      ).largest,
    ).toBeLessThan(1e-13);

    const leaky = changed(() => 0.1);
    const { largest, byChannel, history } = conservationError(burgers, leaky, values);
    expect(largest).toBeCloseTo(5 / leaky.u.slice(-50).reduce((sum, w) => sum + w), 12);
    expect([byChannel[0], history[20]]).toEqual([largest, largest]);
    expect(history[19]).toBeCloseTo(0, 13);
    expect(conservationError(burgers, run, { ...values, mu1: 4.5 }).largest).toBeGreaterThan(0.01);
  });

  test('names what it cannot judge', () => {
    const run = simulate(burgers, { nx: 4, nt: 2 });
    expect(() => conservationError(burgers, run)).toThrow('give nx');
    expect(() => conservationError(burgers, { ...run, t: [0, 1, 3] }, { nx: 4 })).toThrow('not equally spaced');
    expect(() => conservationError(burgers, { ...run, u: run.u.with(5, NaN) }, { nx: 4 })).toThrow(
      'holds NaN at t = 0.07',
    );
    expect(() => conservationError(flame, { t: [], u: [] })).toThrow('whose equation is a conservationLaw');
  });
});

test('the nozzle takes steps in which its shock crosses many cells', () => {
  const run = simulate(nozzle, { time_unit: 1, nt: 10 });
  expect(conservationError(nozzle, run, { time_unit: 1 }).largest).toBeLessThan(1e-11);
});
