// Step sizes need two digits, and on a small system Math.log and Math.exp would take a fifth of the solve's time.
// These read and write a float32's exponent, and fit a parabola to its fraction.
const float = /* @__PURE__ */ new Float32Array(1);
const bits = /* @__PURE__ */ new Int32Array(float.buffer);
const FRACTION = 2 ** 23;

/** log₂ x to within 0.01, for x ≥ 0. It saturates at −127 and 128. */
export function roughLog2(x: number): number {
  float[0] = x;
  const fraction = (bits[0] & (FRACTION - 1)) / FRACTION;
  return bits[0] / FRACTION - 127 + 0.346 * fraction * (1 - fraction);
}

/** 2ˣ to within 0.6%, for |x| < 126. */
export function roughExp2(x: number): number {
  const fraction = x - Math.floor(x);
  bits[0] = (x + 127 - 0.34 * fraction * (1 - fraction)) * FRACTION;
  return float[0];
}
