import type { Shape } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';

/** A trainable array. Optimisers that work on matrices see it as [everything else, last axis]. */
export interface Weight {
  readonly shape: Shape;
  /** The starting value of each element. `random` gives seeded uniform numbers in [0, 1). */
  readonly initial: (random: () => number, index: number) => number;
  /** Whether training leaves it as it starts. */
  readonly frozen?: boolean;
}

export type Weights = Readonly<Record<string, tf.Tensor>>;

/**
 * A function of tensors and the weights that it needs. It owns no tensors: whoever trains it makes the weights. Every
 * input has the batch as its first axis, and rows must not affect one another.
 */
export interface Network {
  readonly weights: Readonly<Record<string, Weight>>;
  readonly apply: (weights: Weights, ...inputs: tf.Tensor[]) => tf.Tensor;
}

export type Activation = (x: tf.Tensor) => tf.Tensor;

/** A weight that starts uniform in ±`bound`. */
export const uniformWeight = (shape: Shape, bound: number): Weight => ({
  shape,
  initial: (random) => bound * (2 * random() - 1),
});

/**
 * Applies networks and plain functions in turn. The weights of the i-th network are named `i.name`. A network that is
 * listed twice, as the same object, shares its weights.
 */
export function sequential(stages: readonly (Network | Activation)[]): Network {
  const networks = stages.filter((stage) => typeof stage !== 'function');
  const named = <T>(network: Network, value: (name: string, key: string) => [string, T]): [string, T][] =>
    Object.keys(network.weights).map((name) => value(name, `${networks.indexOf(network)}.${name}`));
  return {
    weights: Object.fromEntries(networks.flatMap((own) => named(own, (name, key) => [key, own.weights[name]]))),
    apply: (weights, input) =>
      stages.reduce<tf.Tensor>((x, stage) => {
        if (typeof stage === 'function') return stage(x);
        return stage.apply(Object.fromEntries(named(stage, (name, key) => [name, weights[key]])), x);
      }, input),
  };
}

/** `network` with its last weight whose name ends in "bias", if it has one, trainable and starting at `values`. */
export function withOutputBias(network: Network, values: (index: number) => number): Network {
  const name = Object.keys(network.weights).findLast((own) => own.endsWith('bias'));
  if (name === undefined) return network;
  const bias: Weight = { shape: network.weights[name].shape, initial: (_, index) => values(index) };
  return { ...network, weights: { ...network.weights, [name]: bias } };
}

/** `network` with all its weights held still. */
export const frozen = (network: Network): Network => ({
  ...network,
  weights: Object.fromEntries(Object.entries(network.weights).map(([name, own]) => [name, { ...own, frozen: true }])),
});
