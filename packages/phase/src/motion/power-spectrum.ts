import { checkOptions } from '@pnode/engine';
import FFT from 'fft.js';
import { finite, positive, refuse } from '../checks.js';
import { dot, mean } from '../numeric/vectors.js';

export interface PowerSpectrum {
  /** In cycles per unit of time, from 0 to half the sampling rate. */
  readonly frequencies: number[];
  /** One-sided, so that its integral over frequency is the signal's variance. */
  readonly density: number[];
}

/**
 * The power spectral density of values that are `step` apart: the mean over half-overlapping segments, each under a
 * Hann window. `segment` is a power of two; by default the largest that gives at least seven segments, or 16. Longer
 * ones resolve more and scatter more. Welch, IEEE Trans. Audio Electroacoust. 15 (1967).
 */
export function powerSpectrum(
  signal: ArrayLike<number>,
  step: number,
  options: { readonly segment?: number } = {},
): PowerSpectrum {
  const caller = 'powerSpectrum';
  checkOptions(caller, options, ['segment']);
  positive(caller, 'step', step);
  const values = Array.from(signal, (value) => finite(caller, 'a value of the signal', value));
  if (values.length < 16) refuse(caller, "the signal's length", values.length, 'at least 16');
  const { segment = Math.max(16, 2 ** Math.floor(Math.log2(values.length / 4))) } = options;
  if (!(Number.isInteger(Math.log2(segment)) && segment >= 16 && segment <= values.length)) {
    refuse(caller, 'segment', segment, `a power of two from 16 to ${values.length}`);
  }

  const half = segment / 2;
  const centre = mean(values);
  const window = Array.from({ length: segment }, (_, i) => Math.sin((Math.PI * i) / segment) ** 2);
  const count = Math.floor(values.length / half) - 1;
  const weight = step / (count * dot(window, window));
  const [fft, modes] = [new FFT(segment), new Float64Array(2 * segment)];
  const density = Array<number>(half + 1).fill(0);
  for (let k = 0; k < count; k++) {
    fft.realTransform(
      modes,
      window.map((taper, i) => taper * (values[k * half + i] - centre)),
    );
    for (let m = 0; m <= half; m++)
      density[m] += (m % half === 0 ? 1 : 2) * weight * (modes[2 * m] ** 2 + modes[2 * m + 1] ** 2);
  }
  return { frequencies: density.map((_, m) => m / (segment * step)), density };
}
