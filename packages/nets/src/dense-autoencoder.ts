import { checkOptions, type Shape } from '@pnode/engine';
import { mlp, silu } from './dense.js';
import type { Network } from './network.js';

export interface Autoencoder {
  /** From [batch, values] to [batch, latent], and back. */
  readonly encoder: Network;
  readonly decoder: Network;
}

export interface DenseAutoencoderOptions {
  /** The encoder's hidden widths, which the decoder mirrors. Default [64, 64]. */
  readonly hidden?: Shape;
  /** Makes either half. Default: SiLU layers and a linear output. */
  readonly half?: (inputs: number, outputs: number, layers: { readonly hidden: Shape }) => Network;
}

/** An autoencoder of dense layers, for snapshots that are flattened to `values` numbers. */
export function denseAutoencoder(values: number, latent: number, options: DenseAutoencoderOptions = {}): Autoencoder {
  checkOptions('denseAutoencoder', options, ['hidden', 'half']);
  const { hidden = [64, 64], half = (from, to, own) => mlp([from, ...own.hidden, to], { activation: silu }) } = options;
  return { encoder: half(values, latent, { hidden }), decoder: half(latent, values, { hidden: hidden.toReversed() }) };
}
