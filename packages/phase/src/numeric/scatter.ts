/**
 * `count` points spread evenly through the unit cube, the same on every call: multiples of the powers of a generalised
 * golden ratio, modulo 1 (Roberts, 2018).
 */
export function scatter(count: number, size: number): number[][] {
  let ratio = 2;
  for (let i = 0; i < 40; i++) ratio = (1 + ratio) ** (1 / (size + 1));
  // In many dimensions the first multiples lie near one line, so they are skipped.
  const skipped = 97 * size;
  return Array.from({ length: count }, (_, k) =>
    Array.from({ length: size }, (_, i) => ((skipped + k) * ratio ** -(i + 1)) % 1),
  );
}
