import { describe, expect, test } from '@jest/globals';
import {
  automatic,
  bogackiShampine,
  dormandPrince,
  princeDormand8,
  rodas5p,
  solve,
  tsitouras,
} from '../../src/float64.js';
import { expectClose, failureOf, scalar, system } from './problems.js';

describe.each([automatic, bogackiShampine, dormandPrince, tsitouras, princeDormand8, rodas5p])('$name', (method) => {
  const tight = { method, rtol: 1e-10, atol: 1e-12 };

  test.each([1e-3, 1e-6, 1e-10])('reports a blow-up with its time, step and partial result, at rtol %d', (rtol) => {
    const error = failureOf(() =>
      solve(
        scalar((y) => y * y),
        [1],
        [0, 0.5, 2],
        { method, rtol },
      ),
    );
    expect(error).toMatchObject({ reason: 'blowUp', component: 0, partial: { t: [0, 0.5] } });
    expect(error.message).toContain('blows up');
    expect(error.step).toBeGreaterThan(0);
    expect(error.y[0]).toBeGreaterThan(1e10);
    expectClose([error.t, error.partial.y[1][0]], [1, 2], 30 * rtol);
  });

  test('tells overflow, NaN and a singular slope apart', () => {
    expect(
      failureOf(() =>
        solve(
          scalar((y) => y),
          [1],
          [0, 1000],
          { method },
        ),
      ).reason,
    ).toBe('blowUp');
    const error = failureOf(() =>
      solve(
        scalar((_, t) => Math.sqrt(1 - t)),
        [0],
        [0, 2],
        { method },
      ),
    );
    expect(error).toMatchObject({ reason: 'notFinite', t: expect.closeTo(1, 6) });
    const cliff = scalar((_, t) => (t < 1 ? 0 : 1e20));
    expect(failureOf(() => solve(cliff, [0], [0, 2], { method })).reason).toBe('stepTooSmall');
  });

  test('names a component that is not finite at the start', () => {
    const initial = failureOf(() =>
      solve(
        system((y) => [...y]),
        [1, NaN],
        [0, 1],
        { method },
      ),
    );
    expect(initial.message).toContain('component 1 of y0 is NaN');
    const slope = failureOf(() =>
      solve(
        system(() => [1, NaN]),
        [1, 1],
        [0, 1],
        { method },
      ),
    );
    expect(slope).toMatchObject({ reason: 'notFinite', component: 1, t: 0, partial: { stats: { evaluations: 1 } } });
  });

  test('rejects a trial step that leaves the domain', () => {
    const { y } = solve(
      scalar((y) => -Math.sqrt(y)),
      [1],
      [0, 1.9],
      { ...tight, firstStep: 1.9 },
    );
    expectClose(y[1], [0.0025], 1e-6);
    let left = false;
    const decay = scalar((y) => {
      left ||= y < 0;
      return -(Math.sqrt(y) ** 2);
    });
    expectClose(solve(decay, [1], [0, 100], { method }).y[1], [0], 1e-8, 1);
    expect(left).toBe(true);
  });

  test.each([(t: number) => t >= 5 && t < 5.01, (t: number) => t > 5 && t <= 5.01])(
    'sees a declared pulse (%#)',
    (on) => {
      const pulse = scalar((_, t) => Number(on(t)));
      const jumps = [5.01, 5, 5, 20];
      const forward = solve(pulse, [0], [0, 5, 5.005, 10], { method, jumps });
      expectClose(forward.y.flat(), [0, 0, 0.005, 0.01], 1e-12, 1);
      expect(forward.stats.rejected).toBe(0);
      expectClose(solve(pulse, [0], [10, 0], { method, jumps }).y[1], [-0.01], 1e-10);
      expect(solve(pulse, [0], [5, 5.01], { method, jumps }).stats.rejected).toBe(0);
    },
  );

  test.each([
    [0, 1e-5],
    [0.1, 0.3],
    [0.7, -0.1],
  ])('calls the field only between %d and %d', (from, to) => {
    const guarded = scalar((y, t) => {
      if ((t - from) * (t - to) > 0) throw new Error(`called at ${t}`);
      return 3 * y;
    });
    expectClose(solve(guarded, [1], [from, to], tight).y[1], [Math.exp(3 * (to - from))], 1e-7);
  });

  test('repeats rows for repeated times', () => {
    const { t, y } = solve(
      scalar((y) => y),
      [1],
      [0, 0, 1, 1],
      tight,
    );
    expect(t).toEqual([0, 0, 1, 1]);
    expectClose(y.flat(), [1, 1, Math.E, Math.E], 1e-7);
    expect(
      solve(
        scalar((y) => y),
        [1],
        [2, 2],
        tight,
      ).y,
    ).toEqual([[1], [1]]);
  });

  test('finds one event in reverse time after a huge first step', () => {
    const { y, events } = solve(
      scalar((y) => y),
      [Math.E],
      [1, 0],
      { ...tight, firstStep: 1e9, events: [{ when: (_, y) => y[0] - 2 }] },
    );
    expect(events).toEqual([{ index: 0, t: expect.closeTo(Math.LN2, 7), y: [expect.closeTo(2, 13)] }]);
    expectClose(y[1], [1], 1e-7);
  });

  test.each([1e-15, 1, 1e15])('finds several crossings in one step of %d', (unit) => {
    const events = [{ when: (_: number, y: Float64Array) => Math.cos(10 * y[0]) }];
    const found = solve(
      scalar(() => 1 / unit),
      [0],
      [0, unit],
      { method: method === automatic ? tsitouras : method, dt: unit, events },
    );
    expect(found.stats.steps).toBe(1);
    expectClose(
      found.events.map(({ t }) => t),
      [1, 3, 5].map((k) => (k * Math.PI * unit) / 20),
      1e-12,
    );
  });

  test.each([2024, 1.7e9])('gives the same answer from t = %d as from zero', (origin) => {
    const times = [0, 0.25, 3, 8];
    const pendulum = system(([x, v]) => [v, -Math.sin(x)]);
    const shifted = times.map((t) => origin + t);
    expect(solve(pendulum, [1, 0], shifted, tight).y).toEqual(solve(pendulum, [1, 0], times, tight).y);
    const forced = (start: number): number[] =>
      solve(
        scalar((y, t) => Math.cos(t - start) - y),
        [1],
        times.map((t) => start + t),
        { method, rtol: 1e-8 },
      ).y.flat();
    expectClose(forced(origin), forced(0), 1e-6, 1);
  });

  test('relaxes onto a cosine', () => {
    expectClose(
      solve(
        scalar((y, t) => -50 * (y - Math.cos(t))),
        [0],
        [0, 1],
        tight,
      ).y[1],
      [0.55690896],
      1e-7,
    );
  });

  test('closes the Arenstorf orbit', () => {
    const mu = 0.012277471;
    const orbit = system(([x, y, u, v]) => {
      const [earth, moon] = [(1 - mu) / Math.hypot(x + mu, y) ** 3, mu / Math.hypot(x - 1 + mu, y) ** 3];
      return [u, v, x + 2 * v - earth * (x + mu) - moon * (x - 1 + mu), y - 2 * u - (earth + moon) * y];
    });
    const start = [0.994, 0, 0, -2.0015851063790824];
    expectClose(
      solve(orbit, start, [0, 17.065216560157964], { method, rtol: 1e-12, atol: 1e-13 }).y[1],
      start,
      1e-6,
      1,
    );
  });
});
