import { noise, sizeOf } from '@pnode/engine';
import type { Network } from './network.js';

/** The starting values of a network's weights, by name. They depend only on `seed` and each weight's name. */
export function initialWeights({ weights }: Pick<Network, 'weights'>, seed = 0): Record<string, Float32Array> {
  const entries = Object.entries(weights).map(([name, { shape, initial }]) => {
    let key = seed;
    for (let i = 0; i < name.length; i++) key = noise(name.charCodeAt(i), key) * 2 ** 24;
    let drawn = 0;
    const random = (): number => noise(drawn++, key);
    return [name, new Float32Array(sizeOf(shape)).map((_, index) => initial(random, index))] as const;
  });
  return Object.fromEntries(entries);
}
