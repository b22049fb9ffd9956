import { range } from '@pnode/engine';
import type { GraphFunction } from '@pnode/model';
import { compiled } from '../functions.js';
import { rowOf, type Series } from '../series.js';

/** A change from scaled snapshots to latent states, in which a unit step is about a deviation of the data. */
export interface Coder {
  /** From `window` consecutive snapshots to the state at the first, and from a state to its snapshot. */
  readonly encoder: GraphFunction;
  readonly decoder: GraphFunction;
  readonly description: string;
  /** Default 1. */
  readonly window?: number;
  /** Whether the states are Fourier coefficients. */
  readonly spectral?: boolean;
  /** Whether the last state is an angle, which does not act on the field. */
  readonly turns?: boolean;
}

export const latentSize = ({ encoder }: Coder): number => encoder.output.shape[1];

/** The latent series of each series that is longer than the coder's window. An angle is unwrapped. */
export function encodeAll(coder: Coder, series: readonly Series[]): Series[] {
  const [encode, size, { window = 1 }] = [compiled(coder.encoder), latentSize(coder), coder];
  return series
    .filter(({ t }) => t.length > window)
    .map((own) => {
      const count = own.t.length - window + 1;
      const u = new Float64Array(count * size);
      for (const n of range(count)) u.set(encode(rowOf(own, n, window)), n * size);
      if (coder.turns) {
        for (let i = 2 * size - 1; i < u.length; i += size)
          u[i] -= 2 * Math.PI * Math.round((u[i] - u[i - size]) / (2 * Math.PI));
      }
      return { mu: own.mu, t: own.t.subarray(0, count), u, shape: [count, size] };
    });
}
