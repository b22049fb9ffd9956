import type { ParameterInfo, Scaling } from './surrogate.js';

/** Parameter values as the networks see them, in the order of `parameters`. */
export const scaleParameters = (parameters: readonly ParameterInfo[], mu: Readonly<Record<string, number>>): number[] =>
  parameters.map(({ name, range, offset, scale, log }) =>
    range[0] === range[1] ? 0 : ((log ? Math.log(mu[name]) : mu[name]) - offset) / scale,
  );

/** Snapshots as the networks see them. The arithmetic is in float64, so a large offset costs no digits. */
export function scaleSnapshots(
  channels: readonly Scaling[],
  u: ArrayLike<number>,
  scaled = new Float32Array(u.length),
): Float32Array {
  channels.forEach(({ offset, scale }, channel) => {
    for (let i = channel; i < u.length; i += channels.length) scaled[i] = (u[i] - offset) / scale;
  });
  return scaled;
}

/** Brings snapshots back to physical units, in place. */
export function unscaleSnapshots(channels: readonly Scaling[], u: Float64Array): Float64Array {
  channels.forEach(({ offset, scale }, channel) => {
    for (let i = channel; i < u.length; i += channels.length) u[i] = offset + scale * u[i];
  });
  return u;
}
