import { expect, test } from '@jest/globals';
import { range } from '@pnode/engine';
import { podOf, type Pod } from '../src/pod.js';
import { dot, rowViews, squaredDistance } from '../src/vectors.js';
import { device } from './support.js';

/** Cosines are orthonormal and have mean 0, so these rows have exactly the given singular values about `level`. */
function withSpectrum(values: readonly number[], count: number, size: number, level = 0): Float32Array {
  const wave = (k: number, i: number, length: number) =>
    Math.sqrt(2 / length) * Math.cos((Math.PI * (k + 1) * (i + 0.5)) / length);
  return new Float32Array(count * size).map((_, at) =>
    values.reduce(
      (sum, value, k) => sum + value * wave(k, Math.floor(at / size), count) * wave(k, at % size, size),
      level,
    ),
  );
}

function residualOf(rows: Float32Array, { mean, modes }: Pod): number {
  const basis = rowViews(Float64Array.from(modes), mean.length);
  let [gap, norm] = [0, 0];
  for (const row of rowViews(Float64Array.from(rows), mean.length)) {
    const centred = row.map((value, i) => value - mean[i]);
    const coefficients = basis.map((mode) => dot(mode, centred));
    const rebuilt = centred.map((_, i) => basis.reduce((sum, mode, k) => sum + coefficients[k] * mode[i], 0));
    gap += squaredDistance(rebuilt, centred);
    norm += dot(centred, centred);
  }
  return Math.sqrt(gap / norm);
}

const spectrum = range(60).map((k) => 0.8 ** k);

test.each([
  [70, 150],
  [150, 70],
])('%i rows of %i give the known singular values, and the fewest modes for the tolerance', async (count, size) => {
  const rows = withSpectrum(spectrum, count, size);
  const pod = await podOf(rows, count, size, { tolerance: 1e-4, device });
  // Keeping k modes leaves 0.8^k.
  expect(pod.singularValues).toHaveLength(42);
  pod.singularValues.forEach((value, k) => expect(value / spectrum[k]).toBeCloseTo(1, 2));
  expect(pod.residual / 0.8 ** 42).toBeCloseTo(1, 1);
  expect(residualOf(rows, pod) / pod.residual).toBeCloseTo(1, 1);
  const modes = rowViews(Float64Array.from(pod.modes), size);
  const skew = modes.flatMap((a, i) => modes.map((b, j) => Math.abs(dot(a, b) - Number(i === j))));
  expect(Math.max(...skew)).toBeLessThan(1e-5);
});

test('the limit on modes holds, at any scale and level, with the same bits each time', async () => {
  const values = spectrum.slice(0, 12).map((value) => 1e25 * value);
  const rows = withSpectrum(values, 20, 30, 3e25);
  const pod = await podOf(rows, 20, 30, { mostModes: 3, device });
  expect(pod.modes).toHaveLength(3 * 30);
  expect(pod.singularValues[2] / values[2]).toBeCloseTo(1, 4);
  expect(pod.mean[7] / 3e25).toBeCloseTo(1, 5);
  expect(await podOf(rows, 20, 30, { mostModes: 3, device })).toEqual(pod);
});

test('rounding makes no modes, and nor do equal rows', async () => {
  const pod = await podOf(withSpectrum([1, 0.1], 40, 50), 40, 50, { tolerance: 0, device });
  expect(pod.singularValues).toHaveLength(2);
  const flat = await podOf(Float32Array.of(1, 2, 1, 2), 2, 2, { device });
  expect([[...flat.mean], flat.modes.length, flat.residual]).toEqual([[1, 2], 0, 0]);
});

test('rows of the wrong length or with a NaN are refused', async () => {
  await expect(podOf(new Float32Array(5), 2, 3, { device })).rejects.toThrow('5 values for 2 rows of 3');
  await expect(podOf(Float32Array.of(1, NaN), 2, 1, { device })).rejects.toThrow('NaN');
});
