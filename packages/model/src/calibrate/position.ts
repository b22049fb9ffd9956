import type { ParameterInfo } from '../surrogate.js';

/** The length of a parameter's training range, or of its logarithm's. */
export const stretchOf = ({ range: [low, high], log }: ParameterInfo): number =>
  log ? Math.log(high / low) : high - low;

/** The value at a fraction of the training range: the inverse of `positionOf`. Rounding never takes it outside. */
export function valueAt(parameter: ParameterInfo, position: number): number {
  const [[low, high], length] = [parameter.range, position * stretchOf(parameter)];
  return position === 1 ? high : Math.min(high, parameter.log ? low * Math.exp(length) : low + length);
}
