import { modulus, type Complex } from '../numeric/eigenvalues.js';

/** What the linearisation says. `marginal` has an eigenvalue on the imaginary axis and none to the right of it. */
export type FixedPointKind =
  | 'stable node'
  | 'stable focus'
  | 'unstable node'
  | 'unstable focus'
  | 'saddle'
  | 'saddle focus'
  | 'marginal';

/** A real or imaginary part below this is the error of the Jacobian. */
const noise = (spectrum: readonly Complex[]): number => 1e-9 * Math.max(...spectrum.map(modulus));

export function countUnstable(spectrum: readonly Complex[]): number {
  const zero = noise(spectrum);
  return spectrum.filter(({ re }) => re > zero).length;
}

export const isStable = (spectrum: readonly Complex[]): boolean => spectrum[0].re < -noise(spectrum);

/** Rounding splits a repeated real eigenvalue by the square root of the error, so the test is a loose one. */
export const rotates = (value: Complex): boolean => Math.abs(value.im) > 1e-4 * Math.abs(value.re);

/** Classifies eigenvalues that are sorted by falling real part. */
export function classify(spectrum: readonly Complex[]): FixedPointKind {
  const spirals = spectrum.some(rotates);
  if (isStable(spectrum)) return spirals ? 'stable focus' : 'stable node';
  if (countUnstable(spectrum) === 0) return 'marginal';
  if (spectrum.some(({ re }) => re < -noise(spectrum))) return spirals ? 'saddle focus' : 'saddle';
  return spirals ? 'unstable focus' : 'unstable node';
}
