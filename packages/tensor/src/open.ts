import * as engine from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { tfjsDevice } from './replay/device.js';

export type DeviceName = engine.DeviceName | 'tfjs';

/** The devices that `openDevice` knows, fastest first. */
export const DEVICE_NAMES: readonly Exclude<DeviceName, 'auto'>[] = [...engine.DEVICE_NAMES, 'tfjs'];

/** Opens one of the engine's devices, or `tfjs` once its backend is ready. `auto` never takes `tfjs`. */
export async function openDevice(
  name: DeviceName = 'auto',
  options: engine.DeviceOptions = {},
): Promise<engine.Device> {
  if (name !== 'auto' && !DEVICE_NAMES.includes(name)) {
    throw new engine.DeviceUnavailableError(
      `There is no device "${name}". Choose from auto, ${DEVICE_NAMES.join(', ')}.`,
    );
  }
  if (name !== 'tfjs') return engine.openDevice(name, options);
  engine.checkOptions('openDevice', options, ['threads']);
  await tf.ready();
  return tfjsDevice();
}
