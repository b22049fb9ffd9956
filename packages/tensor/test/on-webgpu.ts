import type { Device } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { openDevice } from '../src/index.js';

/** Opens a device with tfjs on its `webgpu` backend, which is made to run every op on the GPU, however small. */
export async function onWebgpuBackend(name: 'tfjs' | 'webgpu'): Promise<Device> {
  await openDevice('tfjs:webgpu');
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  return openDevice(name);
}
