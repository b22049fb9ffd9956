import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { solve, type SolveEvent } from '../../src/float64.js';
import { expectClose, failureOf, scalar, system, vanDerPol } from './problems.js';

const oscillator = system(([x, v]) => [v, -x]);
const tight = { rtol: 1e-10, atol: 1e-12 };
const when: SolveEvent['when'] = (_, y) => y[0];

test.each([
  [undefined, 10, [1, 2, 3]],
  ['rising', 10, [2]],
  ['falling', 10, [1, 3]],
  ['rising', -10, [-1, -3]],
] as const)(
  'direction %s, to t = %d, finds the zeros of the sine but not the one at the start',
  (direction, end, multiples) => {
    const { events } = solve(oscillator, [0, 1], [0, end], { ...tight, events: [{ when, direction }] });
    expectClose(
      events.map(({ t }) => t / Math.PI),
      multiples,
      1e-9,
    );
  },
);

test('events come in order of time, and a stop cuts off later events, times and dense output', () => {
  const at = (time: number, stop = false): SolveEvent => ({ when: (t) => t - time, stop });
  const events = [at(3.0002), at(3.0001, true), at(3), at(1)];
  const solution = solve(oscillator, [0, 1], [0, 3, 3.0002, 9], { ...tight, events, dense: true });
  expect(solution.events.map(({ index }) => index)).toEqual([3, 2, 1]);
  expect(solution.t).toEqual([0, 3]);
  expectClose(solution.events[2].y, [Math.sin(3.0001), Math.cos(3.0001)], 1e-8);
  expect(() => solution.at(3.0002)).toThrow('outside the solution');
});

test('a ball restarted at each bounce does not meet the same bounce again', () => {
  let [t, y] = [0, [1, 0]];
  const bounces = [1, 2, 3].map(() => {
    const [landing] = solve(
      system(([, v]) => [v, -2]),
      y,
      [t, 100],
      { events: [{ when, direction: 'falling', stop: true }] },
    ).events;
    [t, y] = [landing.t, [landing.y[0], -landing.y[1] / 2]];
    return t;
  });
  expectClose(bounces, [1, 2, 2.5], 1e-12);
});

test('a zero exactly at a jump or at the end counts once', () => {
  const events = [{ when: (t: number) => t - 1 }, { when: (t: number) => t - 2 }];
  const found = solve(oscillator, [0, 1], [0, 2], { jumps: [1], events }).events;
  expectClose(
    found.map(({ t }) => t),
    [1, 2],
    1e-14,
  );
});

test('an event at the last time is found once, however the span rounds', () => {
  const time = fc.integer({ min: 1, max: 1e6 }).map((n) => n / 997);
  fc.assert(
    fc.property(time, time, (from, to) => {
      fc.pre(from !== to);
      const { events } = solve(
        scalar(() => 1),
        [0],
        [from, to],
        { events: [{ when: (t) => t - to }] },
      );
      expectClose(
        events.map(({ t }) => t),
        [to],
        1e-12,
        1,
      );
    }),
    { seed: 1 },
  );
});

test('more samples separate closer zeros', () => {
  const count = (eventSamples: number): number =>
    solve(
      scalar(() => 0),
      [0],
      [0, 1],
      { eventSamples, events: [{ when: (t) => (t - 0.771) * (t - 0.773) }] },
    ).events.length;
  expect([count(8), count(1000)]).toEqual([0, 2]);
});

test('events are found across changes of method', () => {
  const { events, stats } = solve(vanDerPol, [2, 0], [0, 2000], { events: [{ when }] });
  // The period of the relaxation oscillation, to the first two terms of its expansion in the damping.
  const period = (3 - 2 * Math.LN2) * 1000 + 7.0143 / 10;
  expectClose([events[1].t - events[0].t], [period / 2], 1e-4);
  expect(stats.switches).toBeGreaterThan(2);
});

test('an event that is not a number is an error', () => {
  const error = failureOf(() =>
    solve(oscillator, [1, 0], [0, 1, 9], { events: [{ when: (_, y) => 1 + Math.sqrt(y[0]) }] }),
  );
  expect(error.message).toContain('events[0].when returned NaN');
  expect(error.partial.t).toEqual([0, 1]);
});
