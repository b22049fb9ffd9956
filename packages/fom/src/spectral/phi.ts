export type Complex = readonly [re: number, im: number];

/** Enough for round-off inside the unit circle. */
const TERMS = 20;

const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];

/** φ₀ = eᶻ to φ₃, where φⱼ(z) = Σ zᵐ/(m + j)!. Near zero the closed forms cancel, so the series is summed. */
export function phis(z: Complex): Complex[] {
  const [re, im] = z;
  const square = re * re + im * im;
  const values: Complex[] = [[Math.exp(re) * Math.cos(im), Math.exp(re) * Math.sin(im)]];
  for (let j = 1, factorial = 1; j <= 3; factorial *= j++) {
    if (square < 1) {
      let sum: Complex = [1, 0];
      for (let m = TERMS; m > 0; m--) {
        const [a, b] = times(sum, z);
        sum = [1 + a / (m + j), b / (m + j)];
      }
      values.push([sum[0] / (factorial * j), sum[1] / (factorial * j)]);
    } else {
      values.push(times([values[j - 1][0] - 1 / factorial, values[j - 1][1]], [re / square, -im / square]));
    }
  }
  return values;
}
