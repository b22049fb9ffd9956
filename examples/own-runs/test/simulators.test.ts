import { expect, test } from '@jest/globals';
import { blob } from '../src/blob.js';
import { runsOf, seeded } from '../src/design.js';
import { front } from '../src/front.js';
import { pulse } from '../src/pulse.js';

test('the front moves at about 2√(D·r)', () => {
  const { t, u } = front.run({ D: 0.04, r: 3 }, seeded(1));
  const reach = (n: number) => 0.1 * u.subarray((n * 27 + 9) * 45, (n * 27 + 10) * 45).reduce((a, b) => a + b, 0);
  // A young, curved front is a little slower than a plane one.
  const ratio = (reach(55) - reach(40)) / (t[55] - t[40]) / (2 * Math.sqrt(0.12));
  expect(ratio).toBeGreaterThan(0.85);
  expect(ratio).toBeLessThan(1.05);
});

test('the blob keeps its mass', () => {
  const { u } = blob.run({ omega: 4, width: 0.15 }, seeded(1));
  const mass = (Math.PI * u.reduce((a, b) => a + b, 0)) / u.length;
  expect(mass / (2 * Math.PI * 0.15 ** 2)).toBeCloseTo(1, 1);
});

test('pulse runs have their own lengths, and cover each range once', () => {
  const runs = runsOf(pulse, 4, seeded(1));
  expect(new Set(runs.map(({ t }) => t.length)).size).toBeGreaterThan(1);
  expect(runs.map(({ mu }) => Math.floor((mu.a - 0.04) / 0.02)).sort((a, b) => a - b)).toEqual([0, 1, 2, 3]);
});
