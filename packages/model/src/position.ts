import type { ParameterInfo } from './surrogate.js';

/** The length of a parameter's training range, or of its logarithm's. */
export const stretchOf = ({ range: [low, high], log }: ParameterInfo): number =>
  log ? Math.log(high / low) : high - low;

/** The value at a fraction of the training range: the inverse of `positionOf`. Rounding never takes it outside. */
export function valueAt(parameter: ParameterInfo, position: number): number {
  const [[low, high], length] = [parameter.range, position * stretchOf(parameter)];
  return position === 1 ? high : Math.min(high, parameter.log ? low * Math.exp(length) : low + length);
}

/** Each parameter as a fraction of its training range, by its logarithm where the model uses that. */
export const positionOf = (parameters: readonly ParameterInfo[], mu: Readonly<Record<string, number>>): number[] =>
  parameters.map(({ name, range: [low, high], log }) => {
    if (low === high) return 0;
    return log ? Math.log(mu[name] / low) / Math.log(high / low) : (mu[name] - low) / (high - low);
  });
