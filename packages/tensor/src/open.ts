import * as engine from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { tfjsDevice } from './replay/device.js';
import { BACKEND_NAMES, useBackend, type BackendName } from './use-backend.js';
import { activeWebgpuBackend } from './webgpu/internals.js';

export type DeviceName = engine.DeviceName | 'tfjs' | `tfjs:${BackendName}`;

/** The devices that `openDevice` knows, fastest first. */
export const DEVICE_NAMES: readonly Exclude<DeviceName, 'auto'>[] = [...engine.DEVICE_NAMES, 'tfjs'];

const ALL_NAMES = ['auto', ...DEVICE_NAMES, ...BACKEND_NAMES.map((backend) => `tfjs:${backend}`)];

/** The `webgpu` device on the GPUDevice of the active tfjs backend, if that has one. */
async function openShared(allowSoftware: boolean): Promise<engine.Device | undefined> {
  await tf.ready();
  const backend = activeWebgpuBackend();
  return backend && (await import('./webgpu/device.js')).sharedDevice(backend, allowSoftware);
}

/**
 * Opens one of the engine's devices, or `tfjs` once its backend is ready. `tfjs:webgpu` and `tfjs:tensorflow` first
 * make that backend the active one, as `useBackend` does. While tfjs is on its `webgpu` backend, the `webgpu` device
 * shares its GPUDevice, and `auto` takes that unless it is software. `auto` never takes `tfjs`.
 */
export async function openDevice(
  name: DeviceName = 'auto',
  options: engine.DeviceOptions = {},
): Promise<engine.Device> {
  if (!ALL_NAMES.includes(name)) {
    throw new engine.DeviceUnavailableError(`There is no device "${name}". Choose from ${ALL_NAMES.join(', ')}.`);
  }
  engine.checkOptions('openDevice', options, ['threads']);
  const [own, backend] = name.split(':') as [engine.DeviceName | 'tfjs', BackendName?];
  if (own === 'tfjs') {
    await (backend ? useBackend(backend) : tf.ready());
    return tfjsDevice();
  }
  const shared = own === 'webgpu' || own === 'auto' ? await openShared(own === 'webgpu') : undefined;
  return shared ?? engine.openDevice(own, options);
}
