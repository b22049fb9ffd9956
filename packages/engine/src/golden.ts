/**
 * The root above 1 of x^(d + 1) = x + 1, which for d = 1 is the golden ratio. Multiples of its first d inverse powers,
 * modulo 1, fill the unit cube of d dimensions evenly (Roberts, 2018).
 */
export function goldenRatio(dimension: number): number {
  let ratio = 2;
  for (let i = 0; i < 40; i++) ratio = (1 + ratio) ** (1 / (dimension + 1));
  return ratio;
}
