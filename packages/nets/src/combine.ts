import * as tf from '@tensorflow/tfjs-core';
import type { Network, Weight } from './network.js';

/** Joins the outputs of networks that all take the same inputs. The weights of each are named `key.name`. */
export function parallel<Key extends string>(
  parts: Readonly<Record<Key, Network>>,
  join: (outputs: Record<Key, tf.Tensor>) => tf.Tensor,
): Network {
  const entries = Object.entries<Network>(parts);
  return {
    weights: Object.fromEntries(
      entries.flatMap(([key, { weights }]) => Object.entries(weights).map(([name, own]) => [`${key}.${name}`, own])),
    ),
    apply(all, ...inputs) {
      const outputs = entries.map(([key, { weights, apply }]) => {
        const own = Object.fromEntries(Object.keys(weights).map((name) => [name, all[`${key}.${name}`]]));
        return [key, apply(own, ...inputs)];
      });
      return join(Object.fromEntries(outputs));
    },
  };
}

/** The sum of networks that all take the same inputs. */
export const sumOf = (parts: Readonly<Record<string, Network>>): Network =>
  parallel(parts, (outputs) => Object.values(outputs).reduce((sum, own) => tf.add(sum, own)));

/** `network` on the columns of all the inputs side by side, as a field takes `[z, μ]`. */
export const sideBySide = ({ weights, apply }: Network): Network => ({
  weights,
  apply: (own, ...inputs) => apply(own, inputs.length === 1 ? inputs[0] : tf.concat(inputs, 1)),
});

/** One offset and one scale for each column. */
export interface ColumnScaling {
  readonly offsets: readonly number[];
  readonly scales: readonly number[];
}

/**
 * `output.offsets + output.scales · network((x − input.offsets) / input.scales)`, where x is all the inputs side by
 * side. An input whose scale is infinite is hidden from the network.
 */
export const standardised = ({ weights, apply }: Network, input: ColumnScaling, output: ColumnScaling): Network =>
  sideBySide({
    weights,
    apply(own, x) {
      const inner = tf.mul(
        tf.sub(x, [...input.offsets]),
        input.scales.map((scale) => 1 / scale),
      );
      return tf.add(tf.mul(apply(own, inner), [...output.scales]), [...output.offsets]);
    },
  });

/** `network` with other starting values for its weights. */
export const startingFrom = (
  network: Network,
  initial: (name: string, weight: Weight) => Weight['initial'],
): Network => ({
  ...network,
  weights: Object.fromEntries(
    Object.entries(network.weights).map(([name, own]) => [name, { ...own, initial: initial(name, own) }]),
  ),
});
