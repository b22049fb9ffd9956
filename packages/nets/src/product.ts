import { checkOptions } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { parallel, sideBySide, sumOf } from './combine.js';
import { dense } from './dense.js';
import type { FieldFactory } from './fields.js';
import { sequential, type Network } from './network.js';

/** The elementwise product of two affine maps, from [batch, inputs] to [batch, width]. */
export const productLayer = (inputs: number, width: number): Network =>
  parallel({ left: dense(inputs, width), right: dense(inputs, width) }, ({ left, right }) => tf.mul(left, right));

/** Adds a learned affine map of `[z, μ]` to a field. It carries the decay that keeps far states from running away. */
export const withLinearTerm =
  (factory: FieldFactory): FieldFactory =>
  (sizes, options) =>
    sumOf({ linear: sideBySide(dense(sizes.latent + sizes.parameters, sizes.latent)), rest: factory(sizes, options) });

/**
 * A linear term plus a linear map of product layers, one for each of `hidden` (default [16]). One layer that is wide
 * enough holds any quadratic field in `[z, μ]`, and each further layer doubles the degree. It has no use for the
 * `activation` and `gain` that a recipe gives to any field.
 */
export const productField: FieldFactory = withLinearTerm(({ latent, parameters }, options = {}) => {
  checkOptions('productField', options, ['hidden', 'activation', 'gain']);
  const { hidden = [16] } = options;
  const sizes = [latent + parameters, ...hidden];
  return sideBySide(
    sequential([...hidden.map((width, i) => productLayer(sizes[i], width)), dense(sizes[hidden.length], latent)]),
  );
});
