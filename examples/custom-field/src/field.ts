import { uniformWeight, type FieldFactory } from '@pnode/nets';
import * as tf from '@tensorflow/tfjs-core';

const WIDTH = 64;

const matrix = (inputs: number, outputs: number) => uniformWeight([inputs, outputs], 1 / Math.sqrt(inputs));

/** Each row to mean 0 and variance 1. */
function normalise(x: tf.Tensor): tf.Tensor {
  const { mean, variance } = tf.moments(x, 1, true);
  return tf.mul(tf.sub(x, mean), tf.rsqrt(tf.add(variance, 1e-3)));
}

/** Sine features of the state, which a gate that sees the parameters opens and closes. Rows must stay independent. */
export const gatedField: FieldFactory = ({ latent, parameters }) => ({
  weights: {
    frequency: matrix(latent, WIDTH),
    phase: uniformWeight([WIDTH], Math.PI),
    stateGate: matrix(WIDTH, WIDTH),
    parameterGate: matrix(parameters, WIDTH),
    output: matrix(WIDTH, latent),
    // The tuned recipe starts the last weight named "bias" as a steady drift.
    bias: uniformWeight([latent], 0),
  },
  apply(w, z, mu) {
    const waves = tf.sin(tf.add(tf.matMul(z, w.frequency), w.phase));
    const gate = tf.sigmoid(tf.add(tf.matMul(normalise(waves), w.stateGate), tf.matMul(mu, w.parameterGate)));
    return tf.add(tf.matMul(tf.mul(gate, waves), w.output), w.bias);
  },
});
