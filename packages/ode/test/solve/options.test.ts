import { expect, test } from '@jest/globals';
import {
  backwardEuler,
  bdf2,
  euler,
  heun,
  midpoint,
  rk4,
  rodas5p,
  solve,
  tsitouras,
  type SolveOptions,
} from '../../src/float64.js';
import { expectClose, failureOf, scalar, system } from './problems.js';

const decay = scalar((y) => -y);

test.each([
  [0, 4],
  [4, 0],
])('dense output from %d to %d matches the rows, across a jump', (from, to) => {
  const times = Array.from({ length: 41 }, (_, i) => from + ((to - from) * i) / 40);
  const kinked = scalar((y, t) => (t < 2 ? y : -y));
  const { y, at } = solve(kinked, [1], times, { jumps: [2], dense: true, rtol: 1e-9 });
  expectClose(
    y.flat(),
    times.map((t) => Math.exp(2 - Math.abs(t - 2))),
    1e-8,
  );
  expectClose(times.flatMap(at), y.flat(), 1e-14);
  expect(() => at(5)).toThrow('outside the solution');
  expect(() => solve(decay, [1], [0, 1]).at(0.5)).toThrow('dense: true');
});

test('each component meets its own tolerance', () => {
  const rhs = system(([a, b], t) => [-a, 20 * b * Math.cos(20 * t)]);
  const error = (options: SolveOptions): number =>
    Math.abs(solve(rhs, [1, 1e-12], [0, 3], options).y[1][1] / 1e-12 - Math.exp(Math.sin(60)));
  expect(error({ atol: 1e-6 })).toBeGreaterThan(1e-2);
  expect(error({ atol: [1e-6, 1e-24], rtol: [1e-3, 1e-9] })).toBeLessThan(1e-7);
});

test.each([undefined, heun, midpoint, tsitouras, rodas5p])('the counts are those of the calls made (%#)', (method) => {
  let calls = 0;
  const counted = scalar((y, t) => (calls++, -1000 * (y - Math.cos(t))));
  const { y, stats } = solve(counted, [0], [0, 0.5, 1], { method });
  expect(stats.evaluations).toBe(calls);
  expectClose(y[2], [(1e6 * Math.cos(1) + 1e3 * Math.sin(1)) / (1e6 + 1)], 1e-5);
});

test('maxStep and firstStep bound the steps', () => {
  expect(
    solve(
      scalar(() => 0),
      [1],
      [0, 1],
      { maxStep: 1 / 64 },
    ).stats.steps,
  ).toBe(64);
  expect(failureOf(() => solve(decay, [1], [0, -1], { firstStep: 1e-5, maxSteps: 1 })).t).toBe(-1e-5);
});

test('fixed steps divide each piece between jumps evenly', () => {
  expect(solve(decay, [1], [0, 0.3], { method: rk4, dt: 0.1 }).stats).toMatchObject({ steps: 3, evaluations: 13 });
  const ramp = scalar((_, t) => Number(t > 0.25));
  const { y, stats } = solve(ramp, [0], [0, 1], { method: bdf2, dt: 0.1, jumps: [0.25] });
  expect(stats.steps).toBe(11);
  expectClose(y[1], [0.75], 1e-9);
});

test('fixed steps fail with a reason and the partial result', () => {
  expect(failureOf(() => solve(decay, [1], [0, 1e5], { method: euler, dt: 10 })).reason).toBe('blowUp');
  const error = failureOf(() =>
    solve(
      scalar((y) => y * y),
      [1],
      [0, 0.1, 2],
      { method: backwardEuler, dt: 0.1 },
    ),
  );
  expect(error).toMatchObject({ reason: 'noConvergence', component: 0, partial: { t: [0, 0.1] } });
});

test('a field may itself solve, and its own errors pass through', () => {
  const inner = scalar((_, t) => solve(decay, [1], [0, t], { rtol: 1e-10 }).y[1][0]);
  expectClose(solve(inner, [0], [0, 1], { rtol: 1e-10 }).y[1], [1 - Math.exp(-1)], 1e-8);
  expect(() =>
    solve(
      scalar(() => JSON.parse('{')),
      [1],
      [0, 1],
    ),
  ).toThrow('JSON');
});

test('a field that returns its slope instead of writing it is an error', () => {
  expect(() => solve((_, y) => [-y[0]], [1], [0, 1])).toThrow('must write a finite number into every element of dy');
});

test.each<[object, string]>([
  [{ reltol: 1e-3 }, 'no option "reltol"'],
  [{ method: 'rk4' }, 'an imported method'],
  [{ method: rk4 }, 'rk4 has no error estimate'],
  [{ method: { ...tsitouras, order: 6 } }, 'has order 5, not 6'],
  [{ dt: 0.1 }, 'such as rk4'],
  [{ method: rk4, dt: -0.1 }, 'dt is -0.1'],
  [{ method: rk4, dt: 0.1, maxStep: 1 }, 'neither firstStep nor maxStep'],
  [{ rtol: 1e-18 }, 'at least 1e-15'],
  [{ atol: 0 }, 'atol has the value 0'],
  [{ atol: [1, 1] }, 'atol has 2 values'],
  [{ jumps: 0.5 }, 'an array of numbers'],
  [{ jumps: [NaN] }, 'jumps[0] is NaN'],
  [{ events: [() => 0] }, 'events[0].when'],
  [{ events: [{ when: () => 1, terminal: true }] }, 'no option "terminal"'],
  [{ events: [{ when: () => 1, direction: 1 }] }, '"rising" or "falling"'],
  [{ eventSamples: 0 }, 'eventSamples is 0'],
  [{ band: { lower: 1 } }, 'band is'],
])('bad options are refused (%#)', (options, message) => {
  expect(() => solve(decay, [1], [0, 1], options)).toThrow(message);
});

test.each([
  [[], [0, 1], 'y0 is []'],
  [[1], [], 'times is []'],
  [[1], [0, Infinity], 'times[1] is Infinity'],
  [[1], [0, 2, 1], 'times[2] is 1, after 2'],
  [[1], [0, 1, 0], 'only rise or only fall'],
])('y0 = %j with times %j is refused', (y0, times, message) => {
  expect(() => solve(decay, y0, times)).toThrow(message);
});
