import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { powerSpectrum } from '../../src/index.js';
import { expectFailure } from '../expect.js';

test('a sine has its variance at its frequency, whatever its mean', () => {
  const step = 0.01;
  const property = fc.property(fc.integer({ min: 50, max: 450 }), fc.integer({ min: 1, max: 9 }), (tenths, size) => {
    const signal = Array.from({ length: 4096 }, (_, k) => 7 + size * Math.sin(0.2 * Math.PI * tenths * k * step));
    const { frequencies, density } = powerSpectrum(signal, step);
    expect(Math.abs(frequencies[density.indexOf(Math.max(...density))] - tenths / 10)).toBeLessThan(frequencies[1]);
    expect((density.reduce((sum, value) => sum + value) * frequencies[1]) / size ** 2).toBeCloseTo(0.5, 3);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('the highest frequency is not counted twice', () => {
  const { frequencies, density } = powerSpectrum(
    Array.from({ length: 64 }, (_, k) => (-1) ** k),
    1,
  );
  expect(frequencies.at(-1)).toBe(0.5);
  expect(density.reduce((sum, value) => sum + value) * frequencies[1]).toBeCloseTo(1, 12);
});

test('refuses what it cannot transform', () => {
  expectFailure(() => powerSpectrum([1, 2], 1), 'invalid', /at least 16/);
  expectFailure(() => powerSpectrum(new Float64Array(64), 1, { segment: 24 }), 'invalid', /power of two/);
  expectFailure(() => powerSpectrum(new Float64Array(64).fill(NaN), 1), 'invalid', /is NaN/);
});
