import { graph, sameShape, showShape, type Node, type Shape } from '@pnode/engine';
import { initialWeights, type Network } from '@pnode/nets';
import { record } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import type { Trainable } from './objective.js';

/** A network whose weights are variables, so that it can be applied to nodes. */
export interface BoundNetwork {
  /** Its own weights, and the tensors that it closes over: a trainable `tf.Variable` is trained as a copy. */
  readonly weights: readonly Trainable[];
  /** Throws unless the result has `shape`. */
  apply(inputs: readonly Node[], shape: Shape): Node;
}

/** `role` names the network in messages, and is put before the names of its weights. */
export function bindNetwork(role: string, network: Network, examples: readonly Shape[]): BoundNetwork {
  const own = Object.entries(network.weights).map(([key, weight]): Trainable => {
    const name = `${role}.${key}`;
    const initial = (seed: number): Float32Array => initialWeights({ weights: { [name]: weight } }, seed)[name];
    return { name, variable: graph.variable(weight.shape, name), frozen: weight.frozen ?? false, initial };
  });
  const closedOver = new Map<tf.Tensor, Trainable>();

  function adopt(tensor: tf.Tensor): Node {
    const name = `${role}.captured.${closedOver.size}`;
    if (!closedOver.has(tensor)) {
      const [values, frozen] = [
        Float32Array.from(tensor.dataSync()),
        !(tensor instanceof tf.Variable && tensor.trainable),
      ];
      closedOver.set(tensor, { name, variable: graph.variable(tensor.shape, name), frozen, initial: () => values });
    }
    return closedOver.get(tensor)!.variable;
  }

  function trace(inputs: readonly Node[]): Node {
    const keys = Object.keys(network.weights);
    const { outputs, captured } = record(
      (...tensors) =>
        network.apply(Object.fromEntries(keys.map((key, i) => [key, tensors[i]])), ...tensors.slice(keys.length)),
      [...own.map(({ variable }) => variable), ...inputs],
    );
    return graph.substitute(outputs, new Map([...captured].map(([node, tensor]) => [node, adopt(tensor)])))[0];
  }

  // One trace up front finds what the network closes over.
  trace(examples.map((shape) => graph.variable(shape)));
  const weights = [...own, ...closedOver.values()];
  return {
    weights,
    apply(inputs, shape) {
      const output = trace(inputs);
      if (own.length + closedOver.size > weights.length)
        throw new Error(`The ${role} must use the same tensors on every call. Make them outside it.`);
      if (sameShape(output.shape, shape)) return output;
      const from = inputs.map((input) => showShape(input.shape)).join(' and ');
      throw new RangeError(`The ${role} turns ${from} into ${showShape(output.shape)}; expected ${showShape(shape)}.`);
    },
  };
}
