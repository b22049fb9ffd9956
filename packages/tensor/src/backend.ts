// tfjs-core cannot make even one tensor without a backend, and users make theirs before they call this package. This
// one registers at the lowest priority and starts only when it is used, so any other that the user has takes over.
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';

/** The name of the backend that ops run on. tfjs chooses one now if it has not yet. */
export function activeBackend(): string {
  tf.backend();
  return tf.getBackend();
}

/** On WebGPU `dataSync` throws, or gives zeros and breaks later reads. */
export const canReadSync = (): boolean => activeBackend() !== 'webgpu';
