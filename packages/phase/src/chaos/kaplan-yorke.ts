import { finite } from '../checks.js';

/**
 * The Kaplan–Yorke dimension j + (λ₁ + … + λⱼ)/|λⱼ₊₁|, where j is the most exponents whose sum is not negative. If
 * that is all of them, the result is their number, which is a lower bound when the spectrum is incomplete.
 */
export function kaplanYorke(exponents: readonly number[]): number {
  const falling = exponents.map((value) => finite('kaplanYorke', 'an exponent', value)).sort((a, b) => b - a);
  let sum = 0;
  for (const [j, exponent] of falling.entries()) {
    if (sum + exponent < 0) return j - sum / exponent;
    sum += exponent;
  }
  return falling.length;
}
