import { expect, test } from '@jest/globals';
import type { LyapunovSpectrum } from '@pnode/phase';
import { analyze, type AnalyzeOptions } from '../../src/analyze/analyze.js';

const spectrumOf = async (source: string, options?: AnalyzeOptions) =>
  (await analyze('lyapunov', source, options)).result as LyapunovSpectrum;

test('Kuramoto–Sivashinsky at L = 22 has a leading exponent of 0.043 to 0.048, to within 0.02', async () => {
  const [leading] = (await spectrumOf('kuramoto', { count: 1, transient: 200, duration: 2500 })).exponents;
  expect(leading).toBeGreaterThan(0.048 - 0.02);
  expect(leading).toBeLessThan(0.043 + 0.02);
});

test.each([
  ['lorenz', [0.9056, 0, -14.5723], 0.01],
  ['rossler', [0.071, 0, -5.39], 0.02],
])('the built-in %s has its known exponents by default', async (source, known, tolerance) => {
  const { exponents } = await spectrumOf(source);
  expect(Math.max(...exponents.map((value, k) => Math.abs(value - known[k])))).toBeLessThan(tolerance);
});
