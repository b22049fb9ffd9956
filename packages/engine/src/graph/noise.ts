/** Odd multipliers for `noise`. Kernels apply the same steps, so every device draws the same numbers. */
export const NOISE_MULTIPLIERS = [0x9e3779b1 | 0, 0x85ebca6b | 0, 0xc2b2ae35 | 0] as const;

/** A uniform number in [0, 1), with 24 bits, that depends only on two whole numbers. */
export function noise(position: number, key: number): number {
  let bits = Math.imul(key + 1, NOISE_MULTIPLIERS[0]);
  for (const salt of [0, position]) {
    bits ^= salt;
    for (const multiplier of NOISE_MULTIPLIERS.slice(1)) bits = Math.imul(bits ^ (bits >>> 15), multiplier);
  }
  return ((bits ^ (bits >>> 15)) >>> 8) / 2 ** 24;
}

/** A standard normal number from two independent uniform ones in [0, 1), by the Box–Muller transform. */
export const toNormal = (radial: number, angular: number): number =>
  Math.sqrt(-2 * Math.log(1 - radial)) * Math.cos(2 * Math.PI * angular);

/** A standard normal number that depends only on two whole numbers. */
export const normalNoise = (position: number, key: number): number =>
  toNormal(noise(2 * position, key), noise(2 * position + 1, key));
