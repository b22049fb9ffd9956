import { expect, test } from '@jest/globals';
import { frequencyResponse, resonancePeak, withForcing } from '../../src/index.js';
import { expectFailure, expectNear } from '../expect.js';
import { duffing, fittedLorenz, oscillator, scalar } from '../systems.js';

const forced = withForcing(oscillator, { state: 'x1', force: 0.01 });
const sweep = { parameter: 'frequency', values: [0.5, 0.93, 1.004, 1.5] };

test('a linear oscillator has the exact amplitude and lag', () => {
  const responses = frequencyResponse(forced, sweep);
  expectNear(
    responses.map(({ amplitude }) => amplitude),
    sweep.values.map((w) => 0.01 / Math.hypot(1 - w * w, 0.01 * w)),
    1e-5,
  );
  expectNear(
    responses.map(({ lag }) => lag),
    sweep.values.map((w) => Math.atan2(0.01 * w, 1 - w * w)),
    1e-5,
  );
});

test('its peak is found between coarse values', () => {
  const { parameter, amplitude } = resonancePeak(forced, sweep);
  expectNear([parameter, amplitude], [Math.sqrt(1 - 0.01 ** 2 / 2), 1 / Math.sqrt(1 - 0.01 ** 2 / 4)], 5e-5);
});

test('a response with another period is measured as it is', () => {
  const [small, doubled] = frequencyResponse(duffing, { parameter: 'gamma', values: [0.2, 0.28], transient: 500 });
  expect([small.periodic, doubled.periodic]).toEqual([true, false]);
  expect(doubled.amplitude).toBeGreaterThan(small.amplitude);
});

test("a learned system's forcing may be varied", () => {
  const system = withForcing(fittedLorenz(0), { state: 'y' });
  const [weak, strong] = frequencyResponse(system, { parameter: 'force', values: [0.01, 0.02], mu: { rho: 5 } });
  expect(strong.amplitude / weak.amplitude).toBeCloseTo(2, 3);
  expect(strong.extrapolated).toBe(false);
});

test('refuses a second forcing, and says where there is no response', () => {
  expectFailure(
    () => withForcing({ ...duffing, parameters: { gamma: 1 } }, { state: 0 }),
    'invalid',
    /already depends on time/,
  );
  const escaping = withForcing(
    scalar((x) => x * x),
    { state: 0 },
  );
  expectFailure(() => frequencyResponse(escaping, sweep), 'notFound', /no steady response at frequency = 0.5/);
});
