import { checkOptions, type Shape } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { mlp, type LayerOptions } from './dense.js';
import type { Network } from './network.js';

export interface FieldSizes {
  /** How many states. */
  readonly latent: number;
  readonly parameters: number;
}

export interface FieldOptions extends LayerOptions {
  /** The widths of the hidden layers. Default [64, 64]. */
  readonly hidden?: Shape;
}

/** Makes a vector field: a network from `z` [batch, latent] and `mu` [batch, parameters] to dz/dt [batch, latent]. */
export type FieldFactory = (sizes: FieldSizes, options?: FieldOptions) => Network;

function perceptron(caller: string, inputs: number, outputs: number, options: FieldOptions = {}): Network {
  checkOptions(caller, options, ['hidden', 'activation', 'gain']);
  const { hidden = [64, 64], ...layers } = options;
  return mlp([inputs, ...hidden, outputs], layers);
}

/** `f(z)`: a plain neural ODE, which does not see the parameters. */
export const nodeField: FieldFactory = ({ latent }, options) => perceptron('nodeField', latent, latent, options);

/** `f([z, μ])`: the parameterized neural ODE of Lee and Parish. */
export const pnodeField: FieldFactory = ({ latent, parameters }, options) => {
  const { weights, apply } = perceptron('pnodeField', latent + parameters, latent, options);
  return { weights, apply: (own, z, mu) => apply(own, parameters === 0 ? z : tf.concat([z, mu], 1)) };
};

/** `f₀(z) + Σ μᵢ · fᵢ(z)`, with the hidden layers shared. It cannot bend between the parameter values that it saw. */
export const affineField: FieldFactory = ({ latent, parameters }, options) => {
  const { weights, apply } = perceptron('affineField', latent, (parameters + 1) * latent, options);
  return {
    weights,
    apply(own, z, mu) {
      const [base, ...slopes] = tf.split(apply(own, z), parameters + 1, 1);
      return slopes.reduce((f, slope, i) => tf.add(f, tf.mul(tf.slice(mu, [0, i], [-1, 1]), slope)), base);
    },
  };
};
