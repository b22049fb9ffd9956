import type { Run } from '@pnode/io';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Simulator } from './simulator.js';

export function seeded(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/** Runs at a Latin hypercube of the parameters: each range is cut into `count` parts, and each part is used once. */
export function runsOf(simulator: Simulator, count: number, random: () => number): Run[] {
  const columns = Object.entries(simulator.ranges).map(([name, [low, high]]) => {
    const parts = Array.from({ length: count }, (_, i) => ({
      value: low + ((high - low) * (i + random())) / count,
      order: random(),
    }));
    return parts.sort((a, b) => a.order - b.order).map(({ value }) => [name, Number(value.toPrecision(4))] as const);
  });
  return columns[0].map((_, i) => simulator.run(Object.fromEntries(columns.map((column) => column[i])), random));
}
